import { randomUUID } from 'node:crypto'
import { newCampaign } from '@shared/campaign/campaign'
import { disk, onDisk } from '../files/disk'
import { campaignText } from '../files/format'

export async function run(path: string, flags: { seed?: string }): Promise<void> {
  const campaign = newCampaign({ id: randomUUID(), name: 'Campaign', seed: Number(flags.seed ?? 1) })
  const file = await onDisk('written', path, () => disk.open(path, 'wx'))
  await file.writeFile(campaignText(campaign)).finally(() => file.close())
}
