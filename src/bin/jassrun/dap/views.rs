//! A scene as threads, frames, scopes and variables, under numbers that last until the next move.
//!
//! The running threads are inside each other, so they are shown as one stack, with a label where a
//! native has started another.

use jassrun::debug::{FrameId, Parts, Scene, Variable};
use natives::Role;
use serde_json::{Value, json};

use super::sources::Sources;
use super::wire::Answer;
use crate::summary::clock;

/// The number of the running threads. Those that wait come after it.
pub(super) const RUNNING: usize = 1;

#[derive(Default)]
pub(super) struct Views {
    /// With `None` for a label.
    frames: Vec<Option<FrameId>>,
    containers: Vec<Container>,
}

struct Container {
    content: Content,
    /// The name and the path of each global in it, once it has been opened.
    paths: Vec<(String, String)>,
}

enum Content {
    Locals(FrameId),
    Responses(usize),
    Globals(Option<usize>, Role),
    Parts(Parts),
}

fn running(scene: &Scene) -> usize {
    scene.threads().iter().take_while(|it| it.wakes_at.is_none()).count()
}

/// The innermost call of the thread with this number. With no thread running, it is no call.
pub(super) fn top_frame(scene: &Scene, thread: usize) -> FrameId {
    let thread = match thread.checked_sub(RUNNING + 1) {
        Some(waiting) => running(scene) + waiting,
        None if running(scene) > 0 => 0,
        None => scene.threads().len(),
    };
    FrameId { thread, call: 0 }
}

/// `scene` is `None` while the game runs.
pub(super) fn threads(scene: Option<&Scene>) -> Value {
    let Some(scene) = scene else {
        return json!({ "threads": [{ "id": RUNNING, "name": "the game" }] });
    };
    let now = clock(scene.game().world().now().as_secs_f64());
    let first = if running(scene) > 0 { scene.title(0) } else { "no thread".into() };
    let waiting = scene.threads().iter().enumerate().filter_map(|(index, thread)| {
        Some(format!(
            "{}, waiting until {}",
            scene.title(index),
            clock(thread.wakes_at?.as_secs_f64())
        ))
    });
    let names = [format!("{first}, running at {now}")].into_iter().chain(waiting);
    json!({ "threads": Vec::from_iter((RUNNING..).zip(names).map(|(id, name)| json!({ "id": id, "name": name }))) })
}

impl Views {
    pub(super) fn stack(
        &mut self,
        scene: &Scene,
        thread: usize,
        sources: &mut Sources,
        offset: [u32; 2],
    ) -> Vec<Value> {
        let first = top_frame(scene, thread).thread;
        let count = if thread == RUNNING { running(scene) } else { 1 };
        let mut frames = Vec::new();
        for (thread, it) in scene.threads().iter().enumerate().skip(first).take(count) {
            if thread > first {
                frames.push(self.label(&format!("started by {}", scene.title(thread))));
            }
            for (call, at) in it.stack().map(|place| it.script.resolve(place)).enumerate() {
                if call > 0 && at.is_generated {
                    continue;
                }
                self.frames.push(Some(FrameId { thread, call }));
                frames.push(json!({
                    "id": self.frames.len(),
                    "name": at.function,
                    "source": sources.describe(at.file),
                    "line": at.line.saturating_sub(offset[0]),
                    "column": 1 - offset[1],
                    "presentationHint": if at.role == Role::Own { "normal" } else { "subtle" },
                }));
            }
        }
        if frames.is_empty() {
            // An editor asks for variables only by way of a frame that it can select.
            self.frames.push(None);
            frames.push(json!({ "id": self.frames.len(), "name": "between events", "line": 0, "column": 0 }));
        }
        frames
    }

    fn label(&mut self, name: &str) -> Value {
        self.frames.push(None);
        json!({ "id": self.frames.len(), "name": name, "line": 0, "column": 0, "presentationHint": "label" })
    }

    pub(super) fn frame(&self, id: usize) -> Result<Option<FrameId>, String> {
        self.frames
            .get(id.wrapping_sub(1))
            .copied()
            .ok_or_else(|| format!("there is no frame {id} now"))
    }

    pub(super) fn scopes(&mut self, frame: usize) -> Answer {
        let frame = self.frame(frame)?;
        let thread = frame.map(|it| it.thread);
        let scopes = [
            ("Locals", frame.map(Content::Locals)),
            ("Event", thread.map(Content::Responses)),
            ("Globals", Some(Content::Globals(thread, Role::Own))),
            ("Library", Some(Content::Globals(thread, Role::Library))),
        ];
        let scopes = scopes.into_iter().filter_map(|(name, content)| {
            Some(json!({ "name": name, "variablesReference": self.refer_to(content?), "expensive": name == "Library" }))
        });
        Ok(json!({ "scopes": Vec::from_iter(scopes) }))
    }

    pub(super) fn variables(&mut self, scene: &mut Scene, reference: usize) -> Answer {
        let container = self.containers.get_mut(reference.wrapping_sub(1));
        let container =
            container.ok_or_else(|| format!("there are no variables {reference} now"))?;
        let variables = match container.content {
            Content::Locals(frame) => scene.locals(frame),
            Content::Responses(thread) => scene.responses(thread),
            Content::Globals(thread, role) => scene.globals(thread, role),
            Content::Parts(ref parts) => scene.open(parts),
        };
        container.paths =
            variables.iter().filter_map(|it| Some((it.name.clone(), it.path.clone()?))).collect();
        Ok(
            json!({ "variables": Vec::from_iter(variables.into_iter().map(|it| self.describe(it, "value"))) }),
        )
    }

    /// The protocol calls the value of an expression `result`.
    pub(super) fn describe(&mut self, variable: Variable, key: &str) -> Value {
        let reference = variable.parts.map_or(0, |it| self.refer_to(Content::Parts(it)));
        let mut value =
            json!({ "name": variable.name, key: variable.value, "variablesReference": reference });
        for (key, text) in [("type", variable.type_name), ("evaluateName", variable.path)] {
            text.into_iter().for_each(|text| value[key] = text.into());
        }
        value
    }

    /// How a watch names a variable of a container.
    pub(super) fn path(&self, reference: usize, name: &str) -> Option<&str> {
        let paths = &self.containers.get(reference.checked_sub(1)?)?.paths;
        paths.iter().find(|it| it.0 == name).map(|it| it.1.as_str())
    }

    fn refer_to(&mut self, content: Content) -> usize {
        self.containers.push(Container { content, paths: Vec::new() });
        self.containers.len()
    }
}
