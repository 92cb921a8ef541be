import { useCampaignFile } from '../stores/campaign-file'

const isCampaign = (file: File): boolean => /\.harbor$/i.test(file.name)

/** A campaign opens wherever it is dropped. Any other file is left to the screen under it, or to its review. */
export function openDroppedCampaigns(): void {
  const files = useCampaignFile()
  window.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault())
  window.addEventListener(
    'drop',
    (event) => {
      const campaign = [...(event.dataTransfer?.files ?? [])].find(isCampaign)
      if (!campaign) return
      event.preventDefault()
      event.stopPropagation()
      // A drop zone stays lit until it hears that the drag has left.
      event.target?.dispatchEvent(new DragEvent('dragleave', { bubbles: true }))
      void files.openDropped(campaign)
    },
    { capture: true },
  )
}
