// npm runs this before it packs the package or installs it from git. It only builds: Electron is fetched when first needed.
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { installPackages } from './setup/packages.js'
import { must, reportingFailure, root } from './setup/shell.js'

/**
 * Installing globally from git, npm passes `--global` on to the install that it runs in its temporary clone. That
 * fetches no build tools, and puts a link to the clone over the folder where the package and its dependencies go.
 */
function mendGlobalGitInstall() {
  const { _PACOTE_NO_PREPARE_: isInClone, npm_config_global_prefix: prefix } = process.env
  if (!isInClone || !prefix) return
  const { name, dependencies, peerDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name)
  if (!existsSync(link) || realpathSync(link) !== realpathSync(root)) return
  unlinkSync(link)
  mkdirSync(link)
  writeFileSync(join(link, 'package.json'), JSON.stringify({ dependencies: { ...dependencies, ...peerDependencies } }))
  must('npm', ['install', '--no-package-lock', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: link })
}

reportingFailure(() => {
  for (const setting of ['global', 'location', 'dry_run']) delete process.env[`npm_config_${setting}`]
  mendGlobalGitInstall()
  // This runs no scripts, so it never comes back here.
  if (!existsSync(join(root, 'node_modules', 'electron-vite'))) installPackages()
  must('npm', ['exec', '--no', '--', 'electron-vite', 'build', '--logLevel', 'warn'])
})
