import { nextTick, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaignFile } from '../stores/campaign-file'
import { useToasts } from '../stores/toasts'

/** What was dropped on the window, until the screen that reviews it takes it. */
export const handedOver = shallowRef<readonly File[] | null>(null)

/** A file dropped anywhere goes to its review, unless what lay under it has taken it. */
export function reviewDroppedFiles(): void {
  const router = useRouter()
  const campaignFile = useCampaignFile()

  function obstacleTo({ name, type }: File): string | null {
    if (!campaignFile.file) return `${name} is not a .harbor campaign. To import it, open or start a campaign first.`
    if (type.startsWith('image/')) return `${name} is a picture. Drop it on the field for a ship's picture or a map.`
    return document.querySelector('[role=dialog]') ? `Close this dialog first, then drop ${name} again.` : null
  }

  window.addEventListener('drop', async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (!files[0] || event.defaultPrevented) return
    event.preventDefault()
    const obstacle = obstacleTo(files[0])
    if (obstacle) return useToasts().warn(obstacle)
    await router.push(/\.[ct]sv$/i.test(files[0].name) ? '/ledger/import' : '/import')
    await nextTick()
    handedOver.value = files
  })
}
