// What `harbormaster [FILE]` runs. The app is already built, so only Electron may be missing.
import { launch } from './setup/launch.js'
import { reportingFailure } from './setup/shell.js'

reportingFailure(() => launch(process.argv.slice(2), process.cwd()))
