import { useRouter } from 'vue-router'
import { useCampaignFile } from '../stores/campaign-file'
import { useToasts } from '../stores/toasts'

const TAKES_TEXT = 'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])'

/** A file dropped or text pasted anywhere goes to its review, unless what lay under it has taken it. */
export function importDropsAndPastes(): void {
  const router = useRouter()
  const campaignFile = useCampaignFile()

  function obstacleTo({ name }: File): string | null {
    if (!campaignFile.file) return `${name} is not a .harbor campaign. To import it, open or start a campaign first.`
    return document.querySelector('[role=dialog]')
      ? `${name} was not imported. Close this dialog, and try again.`
      : null
  }

  async function bringIn(event: Event, files: File[]): Promise<void> {
    if (!files[0] || event.defaultPrevented) return
    event.preventDefault()
    const obstacle = obstacleTo(files[0])
    if (obstacle) useToasts().warn(obstacle)
    else await (await import('./import-file')).reviewFiles(router, files)
  }

  window.addEventListener('drop', (event) => void bringIn(event, [...(event.dataTransfer?.files ?? [])]))
  window.addEventListener('paste', (event) => {
    if (event.target instanceof Element && event.target.closest(TAKES_TEXT)) return
    // A spreadsheet copies its cells both as text and as a picture.
    const text = event.clipboardData?.getData('text/plain')
    void bringIn(event, text ? [new File([text], 'Pasted text')] : [...(event.clipboardData?.files ?? [])])
  })
}
