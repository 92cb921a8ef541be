import { ref, shallowRef, watch, type Ref } from 'vue'
import { LIMITS } from '@shared/basics/limits'
import type { Result } from '@shared/basics/refusal'
import { handedOver } from './dropped-files'

/** The two bridge calls that read one kind of file. */
interface Reader<Read> {
  choose(): Promise<Result<Read | null>>
  read(file: { name: string; bytes: Uint8Array }): Promise<Result<Read>>
}

interface ImportSource<Read> {
  /** The last file that could be read. One that is refused leaves it in place. */
  file: Ref<Read | null>
  refusal: Ref<string | undefined>
  isReading: Ref<boolean>
  choose(): Promise<void>
  drop(files: readonly File[]): Promise<void>
}

async function readDropped<Read>(
  reader: Reader<Read>,
  [file, ...others]: readonly File[],
): Promise<Result<Read | null>> {
  if (!file) return { ok: true, value: null }
  if (others.length > 0) return { ok: false, message: 'Drop one file at a time.' }
  // One byte past the limit is enough for the refusal, however large the file.
  const start = file.slice(0, LIMITS.importBytes + 1)
  const buffer = await start.arrayBuffer().catch(() => null)
  if (!buffer) return { ok: false, message: `${file.name} could not be read. Drop a file, not a folder.` }
  return reader.read({ name: file.name, bytes: new Uint8Array(buffer) })
}

export function useImportFile<Read>(reader: Reader<Read>): ImportSource<Read> {
  const file = shallowRef(null) as Ref<Read | null>
  const refusal = ref<string>()
  const isReading = ref(false)

  async function take(read: () => Promise<Result<Read | null>>): Promise<void> {
    if (isReading.value) return
    isReading.value = true
    const result = await read().finally(() => (isReading.value = false))
    refusal.value = result.ok ? undefined : result.message
    if (result.ok && result.value) file.value = result.value
  }

  const drop = (files: readonly File[]): Promise<void> => take(() => readDropped(reader, files))
  watch(handedOver, (files) => {
    handedOver.value = null
    if (files) void drop(files)
  })

  return {
    file,
    refusal,
    isReading,
    choose: () => take(() => reader.choose()),
    drop,
  }
}
