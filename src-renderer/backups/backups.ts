import { ref, shallowRef, watch, type Ref } from 'vue'
import type { Result } from '@shared/basics/refusal'
import type { Comparison } from '@shared/campaign/backups/compare'
import { latestOf, type Backup } from '@shared/records/backups'
import { bridge } from '../stores/bridge'
import { useCampaign } from '../stores/campaign'
import { orWarn, useToasts } from '../stores/toasts'

interface Backups {
  /** Null until they have been read. */
  list: Ref<Backup[] | null>
  picked: Ref<string | undefined>
  comparison: Ref<Result<Comparison> | null>
  isBusy: Ref<boolean>
  add(name: string): Promise<boolean>
  remove(): Promise<void>
  restore(ship?: string): Promise<void>
}

/** The open campaign's backups, and how the picked one differs from now. */
export function useBackups(): Backups {
  const campaign = useCampaign()
  const list = shallowRef<Backup[] | null>(null)
  const picked = ref<string>()
  const comparison = shallowRef<Result<Comparison> | null>(null)
  const isBusy = ref(false)

  async function refresh(wanted?: string): Promise<void> {
    list.value = orWarn(await bridge.listBackups()) ?? []
    picked.value = (list.value.find(({ id }) => id === (wanted ?? picked.value)) ?? latestOf(list.value))?.id
  }

  watch(
    () => campaign.whole.revision,
    () => refresh(),
    { immediate: true },
  )
  watch([picked, () => campaign.whole.revision], async ([id], [before], onCleanup) => {
    let isStale = false
    onCleanup(() => (isStale = true))
    if (id !== before) comparison.value = null
    const result = id === undefined ? null : await bridge.compareBackup(id)
    if (!isStale) comparison.value = result
  })

  async function busily<T>(work: Promise<Result<T>>): Promise<T | undefined> {
    isBusy.value = true
    return orWarn(await work.finally(() => (isBusy.value = false)))
  }

  return {
    list,
    picked,
    comparison,
    isBusy,
    async add(name) {
      const added = await busily(bridge.addRestorePoint(name))
      await refresh(added?.id)
      return added !== undefined
    },
    async remove() {
      await busily(bridge.deleteBackup(picked.value!))
      await refresh()
    },
    async restore(ship) {
      const done = await busily(bridge.restoreBackup({ id: picked.value!, ...(ship && { ship }) }))
      if (!done) return
      campaign.apply(done)
      useToasts().tell(done.history.undo!, true)
    },
  }
}
