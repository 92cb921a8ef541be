import { extname, join } from 'node:path'
import { app, dialog } from 'electron'
import * as z from 'zod'
import { refuse } from '@shared/basics/refusal'
import { sampleCampaign } from '@shared/campaign/sample/sample'
import { Asking } from '@shared/engine/answers'
import { newCampaign } from '@shared/records/campaign'
import { disk, onDisk, stampOf } from '../files/disk'
import { freshStart } from '../files/fresh'
import { EXTENSION, freePath, safeName } from '../files/names'
import type { CallContext } from './call-context'
import { chooseFile } from './choose-file'

const CAMPAIGNS = { name: 'Harbormaster campaigns', extensions: [EXTENSION] }

const homeFolder = (): string => join(app.getPath('documents'), 'Harbormaster')

export async function usualFolder(): Promise<string> {
  await onDisk('written', homeFolder(), () => disk.mkdir(homeFolder(), { recursive: true }))
  return homeFolder()
}

const usualPlace = async (name: string): Promise<string> => join(await usualFolder(), `${safeName(name)}.${EXTENSION}`)

/** Linux's dialogs do not add it. */
function withExtension(path: string): string {
  return extname(path).toLowerCase() === `.${EXTENSION}` ? path : `${path}.${EXTENSION}`
}

export function campaignCalls({ handle, window, send, open, signedPaths }: CallContext): void {
  handle('createCampaign', z.string(), async (name) => {
    const campaign = newCampaign({ ...freshStart(), name })
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title: 'Where to keep the campaign',
      // If Documents cannot be written, the GM can still choose somewhere else.
      defaultPath: await usualPlace(name).then(freePath, () => withExtension(safeName(name))),
      filters: [CAMPAIGNS],
    })
    return canceled ? null : open.create(withExtension(filePath), campaign)
  })

  handle('trySample', z.undefined(), async () => {
    const { id, seed } = freshStart()
    const campaign = sampleCampaign(id, seed)
    return open.create(await usualPlace(campaign.state.name), campaign, { numbered: true })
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
