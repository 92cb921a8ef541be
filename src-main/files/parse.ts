import { refuse } from '@shared/basics/refusal'
import { checkedCampaign } from '@shared/campaign/integrity'
import { glimpseOf, type Glimpse } from '@shared/records/backups'
import { FORMAT, FORMAT_VERSION, savedForm, type Campaign, type SavedCampaign } from '@shared/records/campaign'
import { applyChange } from '@shared/records/change'
import { canMigrate, migrate, type OlderFile } from '@shared/records/migrations'
import { looksLikeCampaign } from './format'
import { journalOf, type JournalStep } from './journal-format'
import { parseJson } from './json'

export interface Parsed {
  /** In the present format, with the journal replayed. */
  campaign: Campaign
  /** The revision of the file itself, before its journal is replayed. */
  revision: number
  glimpse: Glimpse
  /** For a file in an older format: the campaign as the Harbormaster that wrote it would read it. */
  olderText?: string
}

function replay(campaign: Campaign, steps: JournalStep[], name: string): void {
  const damaged = (fault: string): never =>
    refuse(`${journalOf(name)} is damaged: change ${campaign.revision + 1} ${fault}. Move it away to open the rest.`)
  for (const { revision, change, pictures } of steps) {
    if (revision !== campaign.revision + 1) damaged('is missing')
    try {
      Object.assign(campaign.pictures, pictures)
      applyChange(campaign, change)
    } catch {
      damaged('does not fit the campaign')
    }
  }
}

/** A journal is in its file's format, so it is replayed before the two are migrated. */
function parseOlder(data: OlderFile, name: string, steps: JournalStep[]): Parsed {
  const revision = data.revision as number
  const older = { ...(data as unknown as SavedCampaign), balances: new Map() }
  replay(older, steps, name)
  const olderText = JSON.stringify(savedForm(older), null, 2)
  const file = JSON.parse(olderText) as OlderFile
  migrate(file, `${name} is damaged`)
  const campaign = checkedCampaign(file, `${name} is damaged`)
  return { campaign, revision, glimpse: glimpseOf(campaign), olderText }
}

/** Reads a campaign's text, and replays those of a journal's steps that come after it. */
export function parseCampaign(text: string, name: string, journal: JournalStep[] = [], bytes?: Uint8Array): Parsed {
  const verdict = looksLikeCampaign(text) ? 'is damaged' : 'is not a Harbormaster campaign, nor valid JSON'
  const data = (parseJson(text, name, verdict, bytes) ?? {}) as OlderFile
  if (data.format !== FORMAT)
    refuse(`${name} is not a Harbormaster campaign. If it holds ships or house rules, import it into one.`)
  if (typeof data.version === 'number' && data.version > FORMAT_VERSION) {
    refuse(`${name} was saved by a newer Harbormaster (format ${data.version}). Update Harbormaster to open it.`)
  }
  const steps = journal.filter(({ revision }) => revision > (data.revision as number))
  if (canMigrate(data.version)) return parseOlder(data, name, steps)
  const campaign = checkedCampaign(data, `${name} is damaged`)
  const parsed = { campaign, revision: campaign.revision, glimpse: glimpseOf(campaign) }
  replay(campaign, steps, name)
  if (steps.length > 0) checkedCampaign(savedForm(campaign), `${journalOf(name)} is damaged`)
  return parsed
}
