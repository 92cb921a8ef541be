import { formatMoney } from '../../basics/money/money'
import { figure, listed } from '../../basics/text/words'
import type { State } from '../../records/state'
import { rulesOf } from '../../rulebooks/rules'
import type { StatBlock } from '../stat-block/model'
import { statBlock } from '../stat-block/stat-block'
import { Arrival } from './arrivals'
import { arrive } from './arrive'
import { nameOfFind, type Find } from './found'
import type { Received } from './receiver'

/** A ship or design as she would arrive, and what comes with her that a stat block does not show. */
export function previewImport(
  state: State,
  find: Extract<Find, { kind: 'ship' | 'design' }>,
): { block: StatBlock; aboard: { label: string; text: string }[] } {
  const { kind: _kind, findings: _findings, original: _original, ...given } = find
  const arrival = Arrival.parse(given)
  let next = 1
  const unkept = ({ name }: { name: string }): Received => ({ id: name, name, isNew: false })
  const quay = { newId: (kind: string) => `${kind}-${next++}`, item: unkept, modification: unkept }
  const ship = arrive(arrival, nameOfFind(find), arrival.design, rulesOf(state), quay)
  const aboard = [
    { label: 'Cargo', text: listed(ship.stores.map(({ name, quantity }) => `${name} (${figure(quantity)})`)) },
    { label: 'Coin', text: arrival.coin > 0 ? formatMoney(arrival.coin) : '' },
    {
      label: 'Custom modifications',
      text: listed([...new Set(arrival.fittings.flatMap(({ own }) => own?.name ?? []))]),
    },
    { label: 'Secret', text: arrival.secret },
  ]
  return { block: { ...statBlock(state, ship), whereLine: '' }, aboard: aboard.filter(({ text }) => text) }
}
