import { formatDay } from '../../../basics/calendar/calendar'
import { tons } from '../../../basics/text/measures'
import { counted, figure, listed, withArticle } from '../../../basics/text/words'
import { allShares } from '../../../company/ownership/shares'
import { chainOfTitle } from '../../../company/ownership/title'
import type { Ship } from '../../../records/ships'
import type { State } from '../../../records/state'
import { accountName } from '../../../ships/ledger/accounts'
import { portOf } from '../../../ships/ports/ports'
import type { Portrait } from '../../stat-block/model'
import type { Layout } from '../print-job'
import type { PrintRequest } from '../request'
import { shipPaper } from '../secrets'
import { likenessOf, printTitle, shipsToDisclose } from '../ships'

/** A deed's words, in the order in which they are read. */
export interface DeedText {
  registry: string
  likeness: Portrait
  opening: string
  ship: string
  recital: string
  owners: { name: string; shares: string }[]
  chain: string[]
  closing: string
  hasSecrets?: boolean
}

function recital({ name, design, holdings }: Ship): string {
  const measures = [
    design.length ? `${figure(design.length)} feet in length` : '',
    design.beam ? `${figure(design.beam)} in the beam` : '',
    design.cargoTons ? `of ${tons(design.cargoTons)} burden` : '',
  ].filter(Boolean)
  const kind = design.name === name ? '' : withArticle(design.name)
  const divided = holdings.length > 1 ? `, held in ${counted(allShares(holdings), 'share')},` : ''
  const description = [kind, listed(measures), 'with all her tackle, arms and furniture'].filter(Boolean).join(', ')
  return `${description}, is the lawful property${divided} of`
}

function deedOf(state: State, ship: Ship, request: PrintRequest): DeedText {
  const port = portOf(state, ship)
  return {
    registry: port ? `The Register of Shipping at ${port.name}` : 'The Register of Shipping',
    // A deed shows her as she was built.
    likeness: likenessOf(state, ship, { ...request, undamaged: true }),
    opening: 'Be it known in every harbour, and to all who keep the sea, that',
    ship: ship.name,
    recital: recital(ship),
    owners: ship.holdings.map(({ ownerId, shares }) => ({
      name: accountName(state, ownerId),
      shares: ship.holdings.length > 1 ? counted(shares, 'share') : 'sole owner',
    })),
    chain: chainOfTitle(state, ship).map(({ date, event }) => `${date}: ${event.replace(/\.$/, '')}.`),
    closing: `Given under hand and seal ${port ? `at ${port.name}` : 'at sea'}, on ${formatDay(state.calendar, state.day)}.`,
  }
}

export const deedLayout: Layout = {
  label: 'Deed of ownership',
  hint: "A prop for the table, with the ship's owners and history",
  takesSecrets: true,
  compose(campaign, request) {
    const { state } = campaign
    const ships = shipsToDisclose(state, request)
    return {
      title: `${printTitle(state, ships)}, deed`,
      pieces: ships.map((one) => ({
        form: 'deed',
        title: one.name,
        content: shipPaper(campaign, one, request, (source, ship) => deedOf(source.state, ship, request)),
      })),
    }
  },
}
