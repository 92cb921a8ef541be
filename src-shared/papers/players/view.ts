import { cached } from '../../basics/cache'
import { isSame } from '../../basics/same'
import type { Balances } from '../../records/balances'
import { FORMAT, FORMAT_VERSION, type Campaign } from '../../records/campaign'
import type { Entry } from '../../records/ledger'
import type { LogLine } from '../../records/log'
import { pickPictures, picturesIn } from '../../records/picture-store'
import { openFights } from './encounters'
import { knownLines } from './history'
import { knownBalances, knownEntries } from './money'
import { playersState, type Seen } from './state'

/**
 * All that the players may have. It has a campaign's shape, so stat blocks, statements and the like are worked out from
 * it by the usual code. A whole campaign cannot be passed where a view is wanted.
 */
export interface PlayersView extends Campaign {
  readonly isPlayersView: true
}

function makeView(campaign: Campaign, { seen }: { seen: Seen; revision: number }): PlayersView {
  const { state } = campaign
  let [ledger, log, balances]: [Entry[]?, LogLine[]?, Balances?] = []
  return {
    isPlayersView: true,
    format: FORMAT,
    version: FORMAT_VERSION,
    id: '',
    revision: 0,
    state: playersState(state, seen),
    // These grow with the campaign, so each is copied only if it is read.
    get ledger() {
      return (ledger ??= knownEntries(state, campaign.ledger))
    },
    get log() {
      return (log ??= knownLines(state, campaign.log))
    },
    get balances() {
      return (balances ??= knownBalances(state, campaign.balances))
    },
    get pictures() {
      return pickPictures(campaign.pictures, picturesIn(this.state))
    },
  }
}

const viewOf = cached(makeView, { isSameInput: isSame })

/** The only way from a campaign to its players. Unless told otherwise, they see the fights that they are in. */
export function playersView(
  campaign: Campaign,
  seen: Seen = { encounterIds: openFights(campaign.state) },
): PlayersView {
  return viewOf(campaign, { seen, revision: campaign.revision })
}
