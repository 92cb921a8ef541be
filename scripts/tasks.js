// The npm scripts. Each does whatever set-up is missing first, so all of them work on a fresh clone.
import { delimiter, join } from 'node:path'
import { makeFixture } from './fixture.js'
import { writeSchemas } from './schemas.js'
import { packagingArguments } from './setup/electron.js'
import { launch, readyElectron } from './setup/launch.js'
import { installPackages } from './setup/packages.js'
import { isRoot, must, reportingFailure, root } from './setup/shell.js'
import { hasDisplay } from './setup/system.js'
import { runOnWindows } from './wine.js'

const [name, ...args] = process.argv.slice(2)

function tool(...words) {
  must('npm', ['exec', '--no', '--', ...words])
}

/** Runs a tool that opens windows, on a virtual display if there is no real one. */
function withWindows(program, ...words) {
  readyElectron({ virtualDisplay: !hasDisplay })
  if (hasDisplay) return tool(program, ...words)
  const PATH = join(root, 'node_modules', '.bin') + delimiter + process.env.PATH
  must('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1920x1200x24', program, ...words], {
    env: { ...process.env, PATH },
  })
}

const build = () => tool('electron-vite', 'build', '--logLevel', 'warn')

function playwright(project) {
  build()
  withWindows('playwright', 'test', `--project=${project}`, ...args)
}

const tasks = {
  build,
  start() {
    build()
    launch(args, process.env.INIT_CWD)
  },
  dev() {
    readyElectron({ virtualDisplay: false })
    tool('electron-vite', 'dev', ...(isRoot ? ['--noSandbox'] : []))
  },
  unit() {
    build()
    tool('vitest', 'run', ...args)
  },
  e2e: () => playwright('e2e'),
  test() {
    build()
    tool('vitest', 'run')
    withWindows('playwright', 'test', '--project=e2e')
  },
  install: () => playwright('install'),
  windows() {
    build()
    runOnWindows('tests/windows/command-line.js')
  },
  soak() {
    const env = { GAMES: '10', ...process.env }
    must('npm', ['exec', '--no', '--', 'vitest', 'run', 'random-play'], { env })
    playwright('soak')
  },
  reference: () => tool('vitest', 'run', 'script-reference', '--update'),
  bench: () => playwright('bench'),
  screenshots: () => playwright('screenshots'),
  fixture() {
    build()
    makeFixture()
  },
  package() {
    build()
    tool('electron-builder', '--config', 'electron-builder.config.js', ...packagingArguments(), ...args)
    writeSchemas(join(root, 'dist'))
  },
  check() {
    tool('prettier', '--check', '--cache', '--log-level', 'warn', '.')
    tool('eslint', '--max-warnings', '0', '.')
    tool('depcruise', 'src-shared')
    tool('vue-tsc')
    tool('knip')
  },
}

reportingFailure(() => {
  installPackages()
  tasks[name]()
})
