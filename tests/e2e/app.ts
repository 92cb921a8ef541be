import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { _electron, test as base, expect, type ElectronApplication, type Locator, type Page } from '@playwright/test'
import { inMain, type MainWork } from './in-main'

/** The real app, with its settings and its Documents in a scratch folder. */
export class App {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'harbormaster-')))
  documents = join(this.folder, 'Documents')
  /** Uncaught errors and console errors of the page. Any that is left here fails the test. */
  errors: string[] = []
  electron: ElectronApplication
  page: Page

  /** Electron's arguments, for a test that starts a second copy itself. */
  arguments(...files: string[]) {
    const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
    return [...asRoot, `--user-data-dir=${join(this.folder, 'settings')}`, resolve('.'), ...files]
  }

  async launch(...files: string[]) {
    mkdirSync(this.documents, { recursive: true })
    // For the app, and for any command that the test runs.
    process.env.HARBORMASTER_BACKUPS = join(this.folder, 'Backups')
    this.electron = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: this.arguments(...files),
    })
    await this.inMain(({ app }, documents) => app.setPath('documents', documents), this.documents)
    this.page = await this.electron.firstWindow()
    this.page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    await this.page.waitForURL(/^harbormaster:/)
    return this.page
  }

  inMain(work: MainWork, argument?: unknown) {
    return inMain(this.electron, work, argument)
  }

  /** The next Save dialog gets this path; null cancels it, and no argument accepts the name that it suggests. */
  answerSave(path?: string | null) {
    return this.inMain(({ dialog }, path) => {
      dialog.showSaveDialog = (async (_window, options) => ({
        canceled: path === null,
        filePath: path === undefined ? options.defaultPath : (path ?? ''),
      })) as never
    }, path)
  }

  /** The next Open dialog gets these files; none cancels it. */
  answerOpen(...filePaths: string[]) {
    return this.inMain(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths })
    }, filePaths)
  }

  /** Chooses an item of the native menu by its MenuAction. */
  async menu(action: string) {
    // The page listens to the menu only once it has drawn a screen.
    await this.page.locator('h1').first().waitFor({ state: 'attached' })
    return this.inMain(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), action)
  }

  resize(width: number, height: number) {
    return this.inMain(
      ({ BrowserWindow }, [width, height]) => BrowserWindow.getAllWindows()[0].setContentSize(width, height),
      [width, height],
    )
  }

  /** Drops a real file on the window, as a file manager does: on `target`, or else in the middle. */
  async drop(path: string, target: Locator = this.page.locator('body')) {
    const { x, y, width, height } = await target.boundingBox()
    const drag = { x: x + width / 2, y: y + height / 2, data: { items: [], files: [path], dragOperationsMask: 1 } }
    const input = await this.page.context().newCDPSession(this.page)
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await input.send('Input.dispatchDragEvent', { type, ...drag })
  }

  /** Calls the bridge as the page would, and gives its Result. */
  call(name: string, argument?: unknown) {
    return this.page.evaluate(([name, argument]) => window['harbormaster'][name as string](argument), [name, argument])
  }

  /** As `kill -9` does: the app gets no chance to save. Launch it again afterwards. */
  async kill() {
    const running = this.electron.process()
    this.electron = undefined
    running.kill('SIGKILL')
    await once(running, 'exit')
  }

  async quit() {
    await this.electron?.close()
    this.electron = undefined
  }
}

/** `app` is launched before the test, and `app.page` is its window. */
export const test = base.extend<{ app: App }>({
  // eslint-disable-next-line no-empty-pattern
  app: async ({}, use) => {
    const app = new App()
    await app.launch()
    await use(app)
    await app.quit()
    rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 })
    expect(app.errors).toEqual([])
  },
})

export { expect }
