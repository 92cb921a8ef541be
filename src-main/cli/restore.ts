import { refuse } from '@shared/basics/refusal'
import { counted, folded, quoted } from '@shared/basics/text/words'
import { compare, isUnchanged, type Comparison } from '@shared/campaign/backups/compare'
import { latestOf, titleOf } from '@shared/records/backups'
import { applyChange } from '@shared/records/change'
import type { Difference } from '@shared/ships/ship/differences'
import { toldApart } from '../files/backup-origins'
import type { Stored } from '../files/backup-store'
import { backupsOf, readBackup, restoreFrom } from '../files/backups'
import { CampaignFile } from '../files/campaign-file'
import { backupsFor, rescue } from '../files/rescue'
import { readCampaign, updateCampaign } from './campaigns'
import { say } from './output'

interface Flags {
  ship?: string
  compare?: boolean
  output?: string
}

async function backupCalled(all: Stored[], given: string, path: string): Promise<Stored> {
  const backups = await toldApart(path, all)
  const wanted = folded(given)
  return (
    latestOf(backups.filter((backup) => backup.id === wanted || folded(titleOf(backup)) === wanted)) ??
    (wanted === 'latest' ? latestOf(backups) : undefined) ??
    refuse(`${path} has no backup called ${quoted(given)}. "harbormaster backups FILE" lists them.`)
  )
}

function comparisonText(comparison: Comparison): string {
  if (isUnchanged(comparison)) return 'Nothing has changed since that backup.'
  const { figures, ships, others, undone, regained } = comparison
  const line = ({ label, from, to }: Difference): string => `${label}: ${from} then, ${to} now`
  return [
    ...figures.map(line),
    ...ships.flatMap((ship) => [`${ship.name}: ${ship.since} since`, ...ship.figures.map((one) => `  ${line(one)}`)]),
    ...others,
    `Restoring undoes ${counted(undone.count, 'change')}${regained.count > 0 ? `, and makes ${counted(regained.count, 'other')} again` : ''}.`,
  ].join('\n')
}

export async function run(path: string, given: string, flags: Flags): Promise<void> {
  if (Object.keys(flags).length > 1) refuse('Give only one of --ship, --compare and --output.')
  if (flags.output !== undefined) {
    const backup = await backupCalled(await backupsFor(path), given, path)
    const campaign = await rescue(path, backup)
    await (await CampaignFile.create(flags.output, campaign, 'command')).close()
    return say(
      `Restored ${campaign.state.name} to ${flags.output}${backup.otherFile ? `, from a backup of ${backup.otherFile}` : ''}.`,
    )
  }
  if (flags.compare) {
    const now = await readCampaign(path)
    return say(comparisonText(compare(now, await readBackup(await backupCalled(await backupsOf(now), given, path)))))
  }
  const { summary, details } = await updateCampaign(path, async (campaign, file) => {
    const backup = await backupCalled(await backupsOf(campaign), given, path)
    // Each command that writes ends with a backup, so the latest seldom takes anything back.
    if (backup.hash === file.saved.hash && file.isSaved) {
      refuse(`${path} is already the same as that backup. "harbormaster backups FILE" lists earlier ones.`)
    }
    const { change, state } = await restoreFrom(file, backup, flags.ship)
    applyChange(campaign, change, state)
    return campaign.log.at(-1)!
  })
  say([summary, ...details, 'The previous version is kept as a backup.'].join('\n  '))
}
