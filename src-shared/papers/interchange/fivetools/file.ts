import { counted, folded, quoted } from '../../../basics/text/words'
import { MOST_IMPORTED } from '../arrivals'
import { foundCreature } from '../creatures/creature'
import { fivetoolsCreature } from '../creatures/from-fivetools'
import type { FoundExtra, Opened } from '../found'
import { fieldsOf, isLoose, itemsOf, wordsOf, type Loose } from '../loose'
import { Notes } from '../notes'
import { outlineOf } from '../original'
import { withStamp, type Echo } from '../stamp'
import { copier } from './copies'
import { asVehicle, isItemShip } from './item-ships'
import { readUpgrade } from './upgrade'
import { readVehicle } from './vehicle'
import { writeVehicle } from './write-vehicle'

const VEHICLE_LISTS = ['vehicle', 'ship', 'vehicles', 'ships']
const ITEM_LISTS = ['item', 'baseitem']
const VEHICLE_FIELDS = ['vehicleType', 'hull', 'capCrew', 'capPassenger', 'capCargo', 'capCreature']
const MOST_KINDS_LEFT = 12

const REPEATED = 'item that repeats a vehicle'

const NOUNS = new Map<string, [one: string, many?: string]>([
  [REPEATED, [REPEATED, 'items that repeat a vehicle']],
  ['vehicleFluff', ['vehicle description']],
  ['variantrule', ['variant rule']],
  ['baseitem', ['base item']],
  ['class', ['class', 'classes']],
  ...['item', 'monster', 'spell', 'background', 'feat', 'object', 'race', 'table', 'book', 'adventure'].map(
    (noun): [string, [string]] => [noun, [noun]],
  ),
  ['', ['entry that is not a vehicle', 'entries that are not vehicles']],
])

function isBareVehicle(value: unknown): value is Loose {
  return isLoose(value) && VEHICLE_FIELDS.some((field) => field in value)
}

const isBareMonster = (fields: Loose): boolean =>
  'name' in fields && 'hp' in fields && ('cr' in fields || 'passive' in fields)

function leftWords([key, count]: [string, number]): string {
  const [one, many] = NOUNS.get(key) ?? [`${quoted(key)} entry`, `${quoted(key)} entries`]
  return counted(count, one, many)
}

function echo(source: string): Echo {
  return (design, notes) => {
    const { vehicle, order } = writeVehicle(design, '')
    return { echoed: readVehicle(vehicle, source, notes), order }
  }
}

/** Whether it has any list or heading that 5etools uses. */
export function isFivetools(content: unknown): boolean {
  const isKnown = (key: string): boolean =>
    ['_meta', 'vehicleUpgrade', ...VEHICLE_LISTS].includes(key) || NOUNS.has(key)
  return itemsOf(content).some((file) => Object.keys(fieldsOf(file)).some(isKnown))
}

/** Finds the vehicles, upgrades and creatures in homebrew, site data, one of them by itself or an array of these. */
export function openFivetools(content: unknown): Opened {
  const vehicles: Loose[] = []
  const upgrades: Loose[] = []
  const items: Loose[] = []
  const monsters: Loose[] = []
  const titles = new Map<string, string>()
  const left = new Map<string, number>()
  const leave = (key: string, count = 1): void => void left.set(key, (left.get(key) ?? 0) + count)

  for (const file of itemsOf(content)) {
    const fields = fieldsOf(file)
    const isWrapper =
      '_meta' in fields || [...VEHICLE_LISTS, ...ITEM_LISTS, 'vehicleUpgrade', 'monster'].some((key) => key in fields)
    if ('upgradeType' in fields) upgrades.push(fields)
    else if (isItemShip(file)) items.push(fields)
    else if (!isBareVehicle(file) && isBareMonster(fields)) monsters.push(fields)
    else if (isBareVehicle(file) || '_copy' in fields) vehicles.push(fields)
    else if (!isWrapper && Array.isArray(content)) leave('')
    else if (isWrapper || !('name' in fields)) {
      for (const source of itemsOf(fieldsOf(fields._meta).sources).map(fieldsOf))
        titles.set(wordsOf(source.json), wordsOf(source.full))
      for (const [key, list] of Object.entries(fields)) {
        const wanted = VEHICLE_LISTS.includes(key)
          ? vehicles
          : key === 'vehicleUpgrade'
            ? upgrades
            : key === 'monster'
              ? monsters
              : null
        const ships = ITEM_LISTS.includes(key) ? itemsOf(list).filter(isItemShip) : []
        for (const ship of ships) items.push(ship)
        if (!wanted) leave(key, Array.isArray(list) ? list.length - ships.length : 0)
        else for (const entry of itemsOf(list)) void (isLoose(entry) ? wanted.push(entry) : leave(''))
      }
    }
  }
  // Real files list some ships both ways, and the vehicle says more.
  const nameOf = ({ name }: Loose): string => folded(wordsOf(name))
  const names = new Set(vehicles.map(nameOf))
  for (const item of items) void (names.has(nameOf(item)) ? leave(REPEATED) : vehicles.push(asVehicle(item)))
  leave('vehicleFluff', vehicles.filter((vehicle) => isLoose(vehicle.fluff)).length)

  // A whole bestiary must not keep out the ships that come with it.
  if (vehicles.length > 0 && upgrades.length + monsters.length > MOST_IMPORTED)
    leave('monster', monsters.splice(0).length)

  const [fillIn, fillInUpgrade, fillInMonster] = [copier(vehicles), copier(upgrades), copier(monsters)]
  const kinds = [...left].filter(([, count]) => count > 0)
  const more = kinds.length - MOST_KINDS_LEFT
  return {
    format: '5etools',
    ships: vehicles.map((given) => () => {
      const notes = new Notes()
      const source = titles.get(wordsOf(given.source)) || wordsOf(given.source)
      const vehicle = fillIn(given, notes)
      const read = readVehicle(vehicle, source, notes)
      return {
        kind: 'ship',
        original: outlineOf(given),
        ...withStamp(read, notes.findings, vehicle.foundryFlags, echo(source)),
      }
    }),
    extras: [
      ...upgrades.map((upgrade) => (): FoundExtra => {
        const notes = new Notes()
        const modification = readUpgrade(fillInUpgrade(upgrade, notes), notes)
        return { kind: 'modification', modification, findings: notes.findings }
      }),
      ...monsters.map((monster) => () => {
        const notes = new Notes()
        return foundCreature(fivetoolsCreature(fillInMonster(monster, notes)), notes, outlineOf(monster))
      }),
    ],
    left: [...kinds.slice(0, MOST_KINDS_LEFT).map(leftWords), ...(more > 0 ? [counted(more, 'other list')] : [])],
  }
}
