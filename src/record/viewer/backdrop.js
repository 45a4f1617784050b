// The ground and the scenery as one picture, which is drawn again only when the camera moves or
// one of them changes. Thousands of trees would otherwise take most of each frame.

import { blankCanvas, contextOf } from "./dom.js";
import { Scenery } from "./scenery.js";
import { Terrain } from "./terrain.js";

/** @import { Camera } from "./camera.js" */
/** @import { Moment } from "./moment.js" */
/** @import { Recording } from "./recording.js" */

/** The milliseconds of a frame that go to painting new ground: while the camera moves, and after. */
const HURRIED = 10;
const AT_LEISURE = 60;

export class Backdrop {
  /** @param {Recording} recording */
  constructor(recording) {
    this.terrain = new Terrain(recording);
    this.scenery = new Scenery(recording);
    this.picture = blankCanvas(1);
    this.isFinished = false;
    /** What the picture was drawn for. */
    this.view = "";
    this.content = "";
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Moment} moment
   */
  draw(context, camera, moment) {
    const { from, to } = moment;
    const { width, height } = context.canvas;
    if (!width || !height) return;
    const view = [camera.x, camera.y, camera.scale, width, height].join();
    const content = [from.ground.version, from.scenery.version, to.scenery.version].join();
    if (view !== this.view || content !== this.content || !this.isFinished) {
      Object.assign(this.picture, { width, height });
      const own = contextOf(this.picture);
      own.setTransform(context.getTransform());
      own.lineJoin = "round";
      this.isFinished = this.terrain.draw(
        own,
        camera,
        from.ground,
        view === this.view ? AT_LEISURE : HURRIED,
      );
      this.scenery.drawStill(own, camera, moment);
      Object.assign(this, { view, content });
    }
    context.drawImage(this.picture, 0, 0, width / devicePixelRatio, height / devicePixelRatio);
    this.scenery.drawLively(context, camera, moment);
  }
}
