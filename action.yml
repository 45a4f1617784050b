name: jassrun
description: Runs the tests of a Warcraft III map without the game

inputs:
  tests:
    description: Test files, patterns or folders, one a line
    default: .
  map:
    description: The map to test, unless a jassrun.toml names it
  shard:
    description: Which of several equal parts of the tests to run, as in 2/4
  args:
    description: Further options of `jassrun test`
  artifact:
    description: The name under which the results are kept
    default: jassrun-${{ github.job }}-${{ strategy.job-index }}
  version:
    description: The release to download. The default is the tag after the @ of `uses`
  token:
    description: A token that can read jassrun's releases
    default: ${{ github.token }}

outputs:
  results:
    description: A folder with junit.xml, and in `failures` a recording of each test that failed
    value: ${{ steps.test.outputs.results }}

runs:
  using: composite
  steps:
    - id: locate
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" locate'
      env:
        REPOSITORY: ${{ github.action_repository || github.repository }}
        VERSION: ${{ inputs.version || github.action_ref }}

    - id: cache
      uses: actions/cache/restore@v6
      with:
        path: ${{ steps.locate.outputs.home }}
        key: ${{ steps.locate.outputs.key }}

    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" install'
      env:
        # After a step that uses another action, `github` describes that one.
        REPOSITORY: ${{ steps.locate.outputs.repository }}
        VERSION: ${{ steps.locate.outputs.version }}
        GH_TOKEN: ${{ inputs.token }}

    # Saved before the tests, so that a failure does not cost the next run a download or a build.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v6
      with:
        path: ${{ steps.locate.outputs.home }}
        key: ${{ steps.locate.outputs.key }}

    - id: test
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" test'
      env:
        TESTS: ${{ inputs.tests }}
        MAP: ${{ inputs.map }}
        SHARD: ${{ inputs.shard }}
        ARGS: ${{ inputs.args }}

    - if: ${{ !cancelled() && steps.test.outputs.results }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.test.outputs.results }}
        if-no-files-found: ignore
