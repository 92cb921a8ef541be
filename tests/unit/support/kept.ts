import { cpSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { CampaignFile } from '@main/files/campaign-file'
import { draftFromJournal } from '@main/files/draft'
import { CampaignSession } from '@main/files/campaign-session'
import { load } from '@main/files/load'
import { scratchFolder } from './scratch'
import { inPort } from './table'

/** A campaign as the window holds it, with the Gull in Saltwick. */
export async function opened(draft = draftFromJournal) {
  const folder = scratchFolder()
  const path = join(folder, 'sea.harbor')
  const around = { draft, reopened: vi.fn(), trouble: vi.fn() }
  const session = new CampaignSession(await CampaignFile.create(path, inPort('Keelboat').campaign, 'window'), around)
  onTestFinished(() => session.close())
  const send = (command) => session.send(command, { rolls: false, choices: false })
  const earn = (copper) => send({ type: 'ledger.add', to: 'Gull', amount: `${copper} cp` })
  return { folder, path, session, around, send, earn }
}

export const amounts = async (path) => (await load(path)).campaign.ledger.map((entry) => entry.amount)

/** The campaign as a kill at this moment would leave it. */
export function afterKill(path) {
  const folder = scratchFolder()
  cpSync(dirname(path), folder, { recursive: true })
  return join(folder, 'sea.harbor')
}
