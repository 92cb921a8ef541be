import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { CALLS } from '@shared/campaign/bridge/bridge'
import { expect, test } from './app'

test('the page has the bridge and nothing else of the machine', async ({ app }) => {
  const seen = await app.page.evaluate(async () => ({
    node: ['require', 'process', 'Buffer'].filter((name) => name in window),
    bridge: Object.keys(window['harbormaster']),
    notifications: await Notification.requestPermission(),
    location: (await navigator.permissions.query({ name: 'geolocation' })).state,
  }))
  expect(seen).toEqual({ node: [], bridge: [...CALLS, 'on'], notifications: 'denied', location: 'denied' })

  const held = await app.inMain(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    const { sandbox, contextIsolation, nodeIntegration, webSecurity } = window.webContents['getLastWebPreferences']()
    const spelling = window.webContents.session.isSpellCheckerEnabled()
    return { sandbox, contextIsolation, nodeIntegration, webSecurity, spelling, least: window.getMinimumSize() }
  })
  expect(held).toEqual({
    ...{ sandbox: true, contextIsolation: true, nodeIntegration: false, webSecurity: true },
    ...{ spelling: false, least: [1024, 600] },
  })

  expect(await app.call('send', { command: {}, asking: 'yes' })).toEqual({
    ok: false,
    message: expect.stringContaining('"asking"'),
  })
  expect(await app.call('undo')).toEqual({ ok: false, message: 'No campaign is open.' })
})

test('nothing risky is switched on, and a webview does not start', async ({ app }) => {
  const risky = await app.inMain(({ BrowserWindow }) => {
    const preferences = BrowserWindow.getAllWindows()[0].webContents['getLastWebPreferences']()
    const names = [
      'allowRunningInsecureContent',
      'experimentalFeatures',
      'enableBlinkFeatures',
      'webviewTag',
      'nodeIntegrationInWorker',
      'nodeIntegrationInSubFrames',
    ]
    return names.filter((name) => preferences[name])
  })
  const page = await app.page.evaluate(() => ({
    isSecure: window.isSecureContext,
    protocol: location.protocol,
    hasWebview: 'loadURL' in document.createElement('webview'),
  }))
  expect([risky, page]).toEqual([[], { isSecure: true, protocol: 'harbormaster:', hasWebview: false }])
})

test('a call from any other window is refused, and a listener is never handed the sender', async ({ app }) => {
  const answer = await app.inMain(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/out/preload/preload.cjs`
    const other = new BrowserWindow({ show: false, webPreferences: { preload } })
    await other.loadURL('harbormaster://app/nothing').catch(() => undefined)
    return other.webContents.executeJavaScript('harbormaster.trySample()').finally(() => other.destroy())
  })
  expect(answer).toEqual({ ok: false, message: "That request did not come from Harbormaster's window." })

  await app.page.evaluate(() => void window['harbormaster'].on('menu', (...given) => (window['given'] = given)))
  await app.menu('redo')
  await expect.poll(() => app.page.evaluate(() => window['given'])).toEqual(['redo'])
})

test('the content policy stops injected script, and allows bound styles, workers and made pictures', async ({
  app,
}) => {
  const outcome = await app.page.evaluate(async () => {
    const broken = []
    document.addEventListener('securitypolicyviolation', (event) => broken.push(event.blockedURI))
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }))
    setTimeout('window.ran = true')
    const box = document.body.appendChild(document.createElement('div'))
    box.style.cssText = 'width: 12px'
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'
    for (const src of [`data:image/svg+xml,${svg}`, URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }))]) {
      await Object.assign(new Image(), { src }).decode()
    }
    const worker = new Worker(URL.createObjectURL(new Blob(['postMessage(1)'], { type: 'text/javascript' })))
    await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }))
    while (broken.length < 2 && !('ran' in window)) await new Promise((resolve) => setTimeout(resolve, 10))
    return { ran: 'ran' in window, broken: broken.sort(), width: getComputedStyle(box).width }
  })
  expect(outcome).toEqual({ ran: false, broken: ['eval', 'inline'], width: '12px' })
  app.errors = app.errors.filter((error) => !/Content.Security.Policy/.test(error))
})

test('nothing leaves: no request, no navigation, no new window', async ({ app }) => {
  let connections = 0
  const server = createServer((_request, response) => response.end()).on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`

  const fetched = await app.page.evaluate((url) => fetch(url, { mode: 'no-cors' }).then(Boolean, () => false), url)
  const [fromMain, page, outside] = await app.inMain(
    ({ net }, urls) =>
      Promise.all(
        urls.map((url) =>
          net.fetch(url).then(
            ({ status }) => status,
            () => 'blocked',
          ),
        ),
      ),
    [url, 'harbormaster://app/', 'harbormaster://app/..%2Fmain%2Fapp.js'],
  )
  expect([fetched, fromMain, page, outside]).toEqual([false, 'blocked', 200, 404])

  expect(await app.page.evaluate((url) => window.open(url), url)).toBeNull()
  const wasStopped = await app.inMain(({ BrowserWindow }, url) => {
    const contents = BrowserWindow.getAllWindows()[0].webContents
    void contents.executeJavaScript(`location.href = '${url}'`)
    return new Promise((resolve) => contents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)))
  }, url)
  expect([wasStopped, app.electron.windows().length, connections]).toEqual([true, 1, 0])
  server.close()
  app.errors = app.errors.filter((error) => !/Content.Security.Policy/.test(error))
})

test("in the dark theme the window behind the page has the page's colour", async ({ app }) => {
  await app.page.emulateMedia({ colorScheme: 'dark' })
  await app.page.locator('#app > *').first().waitFor()
  const colour = await app.page.evaluate(() => getComputedStyle(document.body).backgroundColor)
  const hex = colour.match(/\d+/g).map((part) => Number(part).toString(16).padStart(2, '0'))
  await app.call('setTheme', 'dark')
  const behind = () => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBackgroundColor())
  await expect.poll(behind).toBe(`#${hex.join('').toUpperCase()}`)
})
