import { extname, join } from 'node:path'
import * as z from 'zod'
import { refuse } from '@shared/basics/refusal'
import { sampleCampaign } from '@shared/campaign/sample/sample'
import { Asking } from '@shared/engine/answers'
import { newCampaign } from '@shared/records/campaign'
import { disk, onDisk, stampOf } from '../files/disk'
import { freshStart } from '../files/fresh'
import { EXTENSION, freePath, safeName } from '../files/names'
import type { CallContext } from './call-context'
import { chooseFile, chooseSavePath } from './choose-file'
import { documentsFolder } from './folders'

const CAMPAIGNS = { name: 'Harbormaster campaigns', extensions: [EXTENSION] }

const homeFolder = (): string => join(documentsFolder(), 'Harbormaster')

export async function usualFolder(): Promise<string> {
  await onDisk('written', homeFolder(), () => disk.mkdir(homeFolder(), { recursive: true }))
  return homeFolder()
}

const placeIn = (folder: string, name: string): string => join(folder, `${safeName(name)}.${EXTENSION}`)

/** Linux's dialogs do not add it. */
function withExtension(path: string): string {
  return extname(path).toLowerCase() === `.${EXTENSION}` ? path : `${path}.${EXTENSION}`
}

export function campaignCalls({ handle, window, send, open, signedPaths }: CallContext): void {
  handle('createCampaign', z.string(), async (name) => {
    const campaign = newCampaign({ ...freshStart(), name })
    // If Documents cannot be written, the GM can still choose somewhere else.
    const usual = await usualFolder().catch(() => undefined)
    const freeIn = (folder: string): Promise<string> =>
      freePath(placeIn(folder, name)).catch(() => placeIn(folder, name))
    const path = await chooseSavePath(window, 'Where to save the campaign', CAMPAIGNS, freeIn, usual)
    return path === undefined ? null : open.create(withExtension(path), campaign)
  })

  handle('trySample', z.undefined(), async () => {
    const { id, seed } = freshStart()
    const campaign = sampleCampaign(id, seed)
    return open.create(placeIn(await usualFolder(), campaign.state.name), campaign, { numbered: true })
  })

  handle('chooseCampaign', z.undefined(), async () => {
    const path = await chooseFile(window, 'Open a campaign', CAMPAIGNS, homeFolder())
    return path === undefined ? null : open.open(path)
  })

  handle('reopenCampaign', z.string(), async (signedPath) => {
    const path = signedPaths.verify(signedPath)
    if (!(await onDisk('read', path, () => stampOf(path)))) {
      refuse(`${path} has been moved, renamed or deleted, or its drive is not connected. Use Open to find it.`)
    }
    return open.open(path)
  })

  handle('openDropped', z.string(), (path) =>
    path ? open.open(path) : refuse('That is not a file on this computer. Save it to a folder first.'),
  )

  handle('closeCampaign', z.undefined(), () => open.close())
  handle('send', z.strictObject({ command: z.unknown(), asking: Asking }), (sent) => send(sent.command, sent.asking))
  handle('undo', z.undefined(), () => open.session.step('undo'))
  handle('redo', z.undefined(), () => open.session.step('redo'))
}
