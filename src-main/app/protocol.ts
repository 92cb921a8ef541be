import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, protocol } from 'electron'

const SCHEME = 'harbormaster'

/** Set by `npm run dev`, which serves the page from Vite. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const HOME = DEV_SERVER ? `${DEV_SERVER}/` : `${SCHEME}://app/`

export const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Vue sets bound styles through the DOM, which needs no exception. Vite's live styles do.
  `style-src 'self'${DEV_SERVER ? " 'unsafe-inline'" : ''}`,
  "img-src 'self' data: blob:",
  "font-src 'self' data: blob:",
  "worker-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.ttf': 'font/ttf',
}

export function isOurs(url: string): boolean {
  return url.startsWith(HOME)
}

/** Must be called before the app is ready. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

/** Serves the built page, and nothing outside its folder. */
export function servePage(): void {
  const folder = join(import.meta.dirname, '..', 'renderer')
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url)
    const path = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname))
    const body = isOurs(url) && path.startsWith(folder + sep) ? await readFile(path).catch(() => null) : null
    return new Response(body, {
      status: body ? 200 : 404,
      headers: {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    })
  })
}
