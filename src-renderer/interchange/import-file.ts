import { nextTick, onScopeDispose, ref, shallowRef, type Ref } from 'vue'
import { useRouter, type Router } from 'vue-router'
import { LIMITS } from '@shared/basics/limits'
import type { Result } from '@shared/basics/refusal'
import type { ImportFile } from '@shared/campaign/bridge/interchange'
import { bridge } from '../stores/bridge'
import { useToasts } from '../stores/toasts'

type Kind = ImportFile['kind']
export type FileOf<Wanted extends Kind> = Extract<ImportFile, { kind: Wanted }>

/** The screen that reviews each kind. It calls `useImportFile` with that kind. */
const REVIEWS: Record<Kind, string> = {
  ships: '/import',
  ledger: '/ledger/import',
  calendar: '/campaign/import-calendar',
  character: '/people/party',
}

interface Review<Read> {
  /** The last file that could be read. One that is refused leaves it in place. */
  file: Ref<Read | null>
  refusal: Ref<string | undefined>
  isReading: Ref<boolean>
  choose(): Promise<void>
}

const isReading = ref(false)
const onShow = new Map<Kind, Pick<Review<ImportFile>, 'file' | 'refusal'>>()

async function review(router: Router, read: () => Promise<Result<ImportFile | null>>): Promise<void> {
  if (isReading.value) return
  isReading.value = true
  const result = await read().finally(() => (isReading.value = false))
  if (!result.ok) {
    const [shown] = onShow.values()
    if (shown) shown.refusal.value = result.message
    else useToasts().warn(result.message)
  } else if (result.value) {
    if (!onShow.has(result.value.kind)) await router.push(REVIEWS[result.value.kind])
    await nextTick()
    const shown = onShow.get(result.value.kind)
    if (!shown) return
    shown.refusal.value = undefined
    shown.file.value = result.value
  }
}

async function readDropped(files: readonly File[]): Promise<Result<ImportFile>> {
  if (files.length > 1) return { ok: false, message: 'Drop one file at a time.' }
  const file = files[0]!
  // One byte past the limit is enough for the refusal, however large the file.
  const start = file.slice(0, LIMITS.importBytes + 1)
  const buffer = await start.arrayBuffer().catch(() => null)
  if (!buffer) return { ok: false, message: `${file.name} could not be read. Drop a file, not a folder.` }
  return bridge.readDropped({ name: file.name, bytes: new Uint8Array(buffer) })
}

/** Reads what was dropped or pasted, and goes to the review of its kind. */
export function reviewFiles(router: Router, files: readonly File[]): Promise<void> {
  return review(router, () => readDropped(files))
}

/** For a screen that reviews one kind. A file of another kind that is chosen there goes to its own review. */
export function useImportFile<Wanted extends Kind>(
  kind: Wanted,
  file: Ref<FileOf<Wanted> | null> = shallowRef(null),
): Review<FileOf<Wanted>> {
  const router = useRouter()
  const shown = { file, refusal: ref<string>() }
  onShow.set(kind, shown)
  onScopeDispose(() => onShow.get(kind) === shown && onShow.delete(kind))
  return { ...shown, isReading, choose: () => review(router, () => bridge.chooseImport()) }
}
