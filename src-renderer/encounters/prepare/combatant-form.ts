import { creatureModifier } from '@shared/fights/creatures/stats'
import { creatureOf, nameOf, shipOf, type Fight } from '@shared/fights/encounters/fight'
import { bearingBetween, rangeBetween } from '@shared/fights/encounters/ranges'
import { flagshipOf } from '@shared/fights/encounters/standing'
import type { CreatureAttack } from '@shared/records/creatures'
import type { Facing } from '@shared/records/designs'
import type { Combatant, Creature, Intent } from '@shared/records/encounters'
import type { Side } from '@shared/records/fleets'
import type { Defences } from '@shared/ships/designs/defences'
import type { CallingId } from '@shared/shipyard/rolled-ships/callings'
import type { Order } from '../use-fight'

export type Kind = 'ship' | 'stranger' | 'monster' | 'character'

type Figure = number | null

/** Named as the commands name them. While adding, what is left as it starts takes the command's own default. */
export interface CombatantForm extends Pick<Creature, 'size' | 'cr' | 'nature' | 'prey' | keyof Defences> {
  name: string
  ship: string | null
  person: string | null
  design: string | null
  kind: CallingId | null
  arms: { weapon: string; facing: Facing; count: Figure }[]
  chest: string
  side: Side | null
  intent: Intent | null
  distance: Figure
  bearing: Figure
  heading: Figure
  velocity: Figure
  speed: Figure
  gunners: Figure
  marines: Figure
  hands: Figure
  yieldsAt: Figure
  yieldsWhenBoarded: boolean
  waiting: boolean
  hidden: Figure
  flag: string
  notes: string
  initiative: Figure
  exit: Combatant['exit']
  aboard: string | null
  ac: Figure
  hp: Figure
  dexterity: Figure
  attack: AttackForm
}

export interface AttackForm extends Pick<CreatureAttack, 'damage' | 'damageType'> {
  toHit: Figure
  reach: Figure
  times: Figure
}

export function attackForm(attack: CreatureAttack | undefined): AttackForm {
  return attack ? { ...attack } : { toHit: null, damage: '', damageType: 'bludgeoning', reach: null, times: null }
}

export function attackFrom({
  toHit,
  reach,
  times,
  ...rest
}: AttackForm): Extract<Order, { type: 'fight.attack' }>['attack'] {
  return rest.damage.trim()
    ? { ...rest, toHit: toHit ?? 0, reach: reach ?? undefined, times: times ?? undefined }
    : undefined
}

export function formFor(fight: Fight, kind: Kind, one?: Combatant): CombatantForm {
  const creature = one && creatureOf(one)
  const flagship = flagshipOf(fight)
  const isPlaced = one && flagship && flagship.id !== one.id
  return {
    ...{ name: one ? nameOf(fight, one) : '', ship: null, person: null, design: null, kind: null, arms: [], chest: '' },
    ...{ side: one?.side ?? null, intent: one?.intent ?? null, heading: one ? Math.round(one.heading) : null },
    distance: isPlaced ? rangeBetween(fight, flagship, one) : null,
    bearing: isPlaced ? Math.round(bearingBetween(fight, flagship, one)) % 360 : null,
    ...{ velocity: one?.velocity ?? null, speed: one?.speed ?? null, gunners: one?.gunners ?? null },
    marines: one?.marines ?? null,
    hands: (one && shipOf(fight, one)?.crew.hands) ?? null,
    ...{
      yieldsAt: one?.yieldsAt ?? null,
      yieldsWhenBoarded: one?.yieldsWhenBoarded ?? false,
      waiting: one?.isWaiting ?? false,
      hidden: one?.hidden ?? null,
    },
    ...{
      flag: one?.colours ?? '',
      notes: one?.notes ?? '',
      initiative: one?.initiative ?? null,
      exit: one?.exit ?? null,
    },
    ...{ size: creature?.size ?? (kind === 'monster' ? 'Large' : 'Medium'), nature: creature?.nature ?? 'animal' },
    ...{
      ac: creature?.ac ?? null,
      hp: creature?.hp ?? null,
      dexterity: creature ? creatureModifier(creature, 'dex') : null,
    },
    aboard: creature
      ? creature.aboardId
      : kind === 'character' && flagship && shipOf(fight, flagship)
        ? flagship.id
        : null,
    attack: attackForm(creature?.attacks[0]),
    cr: creature?.cr ?? null,
    prey: creature?.prey ?? 'ship',
    immunities: [...(creature?.immunities ?? [])],
    resistances: [...(creature?.resistances ?? [])],
    vulnerabilities: [...(creature?.vulnerabilities ?? [])],
  }
}

/** What an emptied field sends, which is what it shows while empty. Any other shows the value that it keeps. */
const WHEN_EMPTY: Record<string, unknown> = {
  ...{ speed: null, gunners: null, velocity: null, yieldsAt: null, hidden: null, exit: null },
  ...{ ac: null, hp: null, cr: null, aboard: null, attack: null },
  ...{ marines: 0, dexterity: 0, flag: '', notes: '' },
}

/** Only what the GM changed is sent, so that a rounded bearing never moves a ship. */
export function orderFrom(form: CombatantForm, start: CombatantForm, kind: Kind, one?: Combatant): Order | null {
  const sent = ({ attack, arms, ...rest }: CombatantForm): Record<string, unknown> => ({
    ...rest,
    attack: attackFrom(attack) ?? null,
    arms: arms.map((arm) => ({ ...arm, count: arm.count ?? 1 })),
  })
  const before = sent(start)
  const changed = Object.entries(sent(form)).flatMap(([key, value]) => {
    if (JSON.stringify(value) === JSON.stringify(before[key])) return []
    if (value !== null && value !== '') return [[key, value]]
    const isKept = !Object.hasOwn(WHEN_EMPTY, key) || (kind === 'monster' && (key === 'hp' || key === 'speed'))
    return isKept ? [] : [[key, WHEN_EMPTY[key]]]
  })
  const isReady = {
    ship: form.ship,
    stranger: form.design ?? form.kind,
    monster: form.name.trim() && form.hp && form.speed !== null,
    character: form.name.trim() || form.person,
  }[kind]
  if (!one && !isReady) return null
  return {
    ...(one ? { type: 'encounter.set', who: one.id } : { type: `encounter.${kind}` }),
    ...Object.fromEntries(changed),
  } as Order
}
