import { onUnmounted } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { MenuAction } from '@shared/campaign/bridge/campaign'
import { bridge } from '../stores/bridge'
import { useCampaignFile } from '../stores/campaign-file'
import { step } from '../stores/send'

/** Undo belongs to a field while there is text in it, or a dialog is open; otherwise to the campaign. */
function isEditingText(): boolean {
  const field = document.activeElement
  const hasText =
    field?.matches('textarea, input:not([type=checkbox], [type=radio])') && (field as HTMLInputElement).value !== ''
  return hasText || document.querySelector('[role=dialog]') !== null
}

/** Answers the native menus and their shortcuts. */
export function useMenuActions(
  openDialog: (dialog: 'new' | 'palette' | 'manual') => void,
): Record<MenuAction, () => unknown> {
  const files = useCampaignFile()
  const router = useRouter()
  const route = useRoute()
  const ifOpen = (action: () => unknown) => () => files.file && action()
  const stepOr = (direction: 'undo' | 'redo') => () =>
    files.file && !isEditingText() ? step(direction) : document.execCommand(direction)

  const actions: Record<MenuAction, () => unknown> = {
    new: () => openDialog('new'),
    manual: () => openDialog('manual'),
    open: files.choose,
    close: ifOpen(files.close),
    import: ifOpen(() => router.push('/import')),
    print: ifOpen(() => router.push(route.params.shipId ? `/print?ship=${route.params.shipId}` : '/print')),
    undo: stepOr('undo'),
    redo: stepOr('redo'),
    palette: ifOpen(() => openDialog('palette')),
  }
  onUnmounted(bridge.on('menu', (action) => actions[action]()))
  return actions
}
