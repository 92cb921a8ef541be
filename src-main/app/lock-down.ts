import { app, session } from 'electron'
import { PICTURES_URL } from '@shared/records/picture-store'
import { CONTENT_POLICY, DEV_SERVER, isOwnPage } from './protocol'

/** Must be called before the app is ready. */
export function lockDownApp(): void {
  // Chromium's own services do not pass the request filter, so no name resolves for them either.
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${DEV_SERVER ? ', EXCLUDE localhost' : ''}`)
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('session-created', (made) => {
    // Spell checking fetches its dictionaries.
    made.setSpellCheckerLanguages([])
    made.setSpellCheckerEnabled(false)
  })
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      // Vite reloads the page after some edits.
      if (!(DEV_SERVER && isOwnPage(event.url))) event.preventDefault()
    })
  })
}

function isLocal(url: string): boolean {
  return isOwnPage(url.replace(/^ws:/, 'http:')) || url.startsWith(PICTURES_URL) || /^(data|blob|devtools):/.test(url)
}

export function lockDownSession(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.setDevicePermissionHandler(() => false)
  defaultSession.on('will-download', (event) => event.preventDefault())
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isLocal(url) }))
  if (!DEV_SERVER) return
  defaultSession.webRequest.onHeadersReceived(({ responseHeaders }, answer) =>
    answer({ responseHeaders: { ...responseHeaders, 'Content-Security-Policy': [CONTENT_POLICY] } }),
  )
}
