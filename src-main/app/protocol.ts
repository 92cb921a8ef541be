import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, protocol } from 'electron'
import type { Campaign } from '@shared/records/campaign'
import { PICTURES_URL } from '@shared/records/picture-store'
import { pictureType, readPicture } from '../files/pictures'

const SCHEME = 'harbormaster'

/** Set by `npm run dev`, which serves the page from Vite. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const HOME = DEV_SERVER ? `${DEV_SERVER}/` : `${SCHEME}://app/`

export const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Vue sets bound styles through the DOM, which needs no exception. Vite's live styles do.
  `style-src 'self'${DEV_SERVER ? " 'unsafe-inline'" : ''}`,
  `img-src 'self' data: blob: ${PICTURES_URL}`,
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
  '.webp': 'image/webp',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.ttf': 'font/ttf',
}

export function isOwnPage(url: string): boolean {
  return url.startsWith(HOME)
}

/** Must be called before the app is ready. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

interface Served {
  body: Buffer<ArrayBuffer>
  type: string | undefined
}

async function pageFile(url: string): Promise<Served | null> {
  const folder = join(import.meta.dirname, '..', 'renderer')
  const { pathname } = new URL(url)
  const path = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname))
  return isOwnPage(url) && path.startsWith(folder + sep)
    ? { body: await readFile(path), type: TYPES[extname(path)] }
    : null
}

/** Serves the built page and the open campaign's pictures, and nothing else. */
export function servePage(campaign: () => Campaign): void {
  const picture = async (url: string): Promise<Served> => {
    const body = readPicture(campaign(), url.slice(PICTURES_URL.length))
    return { body, type: pictureType(body) }
  }
  protocol.handle(SCHEME, async ({ url }) => {
    const found = await (url.startsWith(PICTURES_URL) ? picture(url) : pageFile(url)).catch(() => null)
    return new Response(found?.body, {
      status: found ? 200 : 404,
      headers: {
        'Content-Type': found?.type ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    })
  })
}
