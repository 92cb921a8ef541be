import type { ExportRequest } from '@shared/papers/interchange/export-request'
import { bridge, unproxied } from '../stores/bridge'
import { orWarn, useToasts } from '../stores/toasts'

/** False if it was refused, or the GM cancelled. */
export async function saveExport(request: ExportRequest): Promise<boolean> {
  const saved = orWarn(await bridge.saveExport(unproxied(request)))
  if (saved) useToasts().tell(`Exported ${saved.what} to ${saved.path}`)
  return Boolean(saved)
}

export async function copyExport(request: ExportRequest): Promise<boolean> {
  const what = orWarn(await bridge.copyExport(unproxied(request)))
  if (what) useToasts().tell(`Copied ${what}, ready to paste.`)
  return Boolean(what)
}
