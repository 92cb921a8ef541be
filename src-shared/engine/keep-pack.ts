import { reference } from '../basics/fields'
import { pick, plain } from '../basics/lookup'
import { refuse } from '../basics/refusal'
import { isSame } from '../basics/same'
import { folded, quoted } from '../basics/text/words'
import { PACK_KINDS, type KeptPack, type Pack } from '../records/packs'
import type { State } from '../records/state'
import { requireInOrder } from '../rulebooks/house-rules/order'
import { allBooks } from '../rulebooks/in-use'
import { packFaults } from '../rulebooks/pack-faults'
import { isFromPack, rowId } from '../rulebooks/pack-rows'
import { rule } from './rule'

/** The ids of packs' rows that a ship, port, voyage or anything else refers to, as a value or as a key. */
function rowsInUse(state: State): Set<string> {
  const ids = new Set<string>()
  const visit = (node: unknown): void => {
    if (typeof node === 'string' && isFromPack(node)) ids.add(node)
    else if (typeof node === 'object' && node !== null) Object.entries(node).flat().forEach(visit)
  }
  visit({ ...plain(state), ruleChoices: null })
  return ids
}

/** A row that the new version drops stays while something refers to it, but is no longer on offer. */
function updated(old: KeptPack, pack: Pack, used: Set<string>): KeptPack {
  const kept: KeptPack = { ...pack, retired: [] }
  const retire = (kind: (typeof PACK_KINDS)[number], key: string): void => {
    if (!Object.hasOwn(old[kind], key) || Object.hasOwn(kept[kind], key)) return
    Object.assign(kept, { [kind]: { ...kept[kind], [key]: old[kind][key] } })
    kept.retired.push(`${kind}.${key}`)
    const ball = kind === 'weapons' && old.weapons[key]!.shot?.ball
    if (ball) retire('items', ball)
  }
  for (const kind of PACK_KINDS)
    for (const key of Object.keys(old[kind])) if (used.has(rowId(old, key))) retire(kind, key)
  return kept
}

/** Adds a pack and turns it on, or replaces the campaign's copy. Returns what happened. */
export function keepPack(state: State, pack: Pack): string {
  for (const [field, fault] of packFaults(pack)) refuse(`The pack ${pack.title}: "${field}" ${fault}.`)
  const { packs } = plain(state.ruleChoices)
  if (allBooks({ packs }).some(({ id, title }) => id !== pack.id && folded(title) === folded(pack.title)))
    refuse(`Another rulebook here has the title ${quoted(pack.title)}. Remove that one, or change this pack's title.`)
  const old = packs.find(({ id }) => id === pack.id)
  const kept = old ? updated(old, pack, rowsInUse(state)) : { ...pack, retired: [] }
  if (isSame(old, kept)) return `The pack ${pack.title} was already here.`
  state.ruleChoices.packs = old ? packs.map((other) => (other === old ? kept : other)) : [...packs, kept]
  for (const path of Object.keys({ ...old?.numbers, ...pack.numbers })) requireInOrder(state, path)
  return old ? `Updated the pack ${pack.title}.` : `Added the pack ${pack.title}, and turned it on.`
}

export const removePack = rule({ pack: reference.describe("The pack's title or id.") }, (state, command, table) => {
  const { packs } = table.rules.inUse
  const pack = pick(
    packs.map((one) => ({ ...one, name: one.title })),
    command.pack,
    'pack',
  )
  const used = rowsInUse(state)
  for (const kind of PACK_KINDS)
    for (const [key, { name }] of Object.entries<{ name: string }>(pack[kind]))
      if (used.has(rowId(pack, key)))
        refuse(`This campaign uses ${name}, from ${pack.title}. Turn the pack off instead.`)
  state.ruleChoices.packs = packs.filter(({ id }) => id !== pack.id)
  state.booksOff = state.booksOff.filter((id) => id !== pack.id)
  for (const path of Object.keys(pack.numbers)) requireInOrder(state, path)
  table.log(`Removed the pack ${pack.title}.`)
})
