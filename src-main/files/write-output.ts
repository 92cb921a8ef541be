import { refuse } from '@shared/basics/refusal'
import { disk, ifThere, onDisk } from './disk'
import { looksLikeCampaign } from './format'
import { readStart } from './read-file'
import { discard, putInPlace, siblingOf, trueName, writeDraft } from './write-file'

/** A journal holds changes that are nowhere else, and a stray one would be taken for damage. */
const KEPT_WITH_A_CAMPAIGN = /\.harbor(?: \(set aside\)(?: \d+)?)?\.(?:journal|lock|tmp|next|gz)$/i

async function isCampaign(path: string): Promise<boolean> {
  return /\.harbor$/i.test(path) || looksLikeCampaign(await readStart(path))
}

/** Writes a PDF or an export whole or not at all, and never over a campaign or a file that it depends on. */
export function writeOutput(path: string, content: Uint8Array | string): Promise<void> {
  return onDisk('written', path, async () => {
    const bytes = typeof content === 'string' ? Buffer.from(content) : content
    const existing = await ifThere(disk.stat(path))
    if (existing && !existing.isFile()) {
      // A pipe or a device is written to, not replaced.
      const device = await disk.open(path, 'w')
      return device.writeFile(bytes).finally(() => device.close())
    }
    const target = await trueName(path)
    if (existing && (await isCampaign(target))) refuse(`${path} is a campaign. Choose another name for the output.`)
    if (KEPT_WITH_A_CAMPAIGN.test(target)) {
      refuse(`${path} is named like a campaign's journal, working file or backup. Choose another name for the output.`)
    }
    const draft = siblingOf(target, `${process.pid}.tmp`)
    try {
      await writeDraft(draft, target, bytes)
      await putInPlace(draft, target)
    } finally {
      await discard(draft)
    }
  })
}
