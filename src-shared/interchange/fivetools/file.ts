import { counted, quoted } from '../../text/words'
import type { FoundShip } from '../found'
import { fieldsOf, isLoose, itemsOf, wordsOf, type Loose } from '../loose'
import { Notes } from '../notes'
import { copier } from './copies'
import { readVehicle } from './vehicle'

const VEHICLE_LISTS = ['vehicle', 'ship', 'vehicles', 'ships']
const VEHICLE_FIELDS = ['vehicleType', 'hull', 'capCrew', 'capPassenger', 'capCargo', 'capCreature']
const MOST_KINDS_LEFT = 12

const NOUNS = new Map<string, [one: string, many?: string]>([
  ['vehicleUpgrade', ['vehicle upgrade']],
  ['vehicleFluff', ['vehicle description']],
  ['variantrule', ['variant rule']],
  ['baseitem', ['base item']],
  ['class', ['class', 'classes']],
  ...['item', 'monster', 'spell', 'background', 'feat', 'object', 'race', 'table', 'book', 'adventure'].map(
    (noun): [string, [string]] => [noun, [noun]],
  ),
  ['', ['entry that is no vehicle', 'entries that are no vehicles']],
])

function isBareVehicle(value: unknown): value is Loose {
  return isLoose(value) && VEHICLE_FIELDS.some((field) => field in value)
}

function leftWords([key, count]: [string, number]): string {
  const [one, many] = NOUNS.get(key) ?? [`${quoted(key)} entry`, `${quoted(key)} entries`]
  return counted(count, one, many)
}

/** Finds the vehicles in homebrew, site data, a bare vehicle or an array of these. Each is read when it is called. */
export function openFivetools(content: unknown): { vehicles: (() => FoundShip)[]; left: string[] } {
  const vehicles: Loose[] = []
  const titles = new Map<string, string>()
  const left = new Map<string, number>()
  const leave = (key: string, count = 1): void => void left.set(key, (left.get(key) ?? 0) + count)

  for (const file of itemsOf(content)) {
    const fields = fieldsOf(file)
    const isWrapper = '_meta' in fields || VEHICLE_LISTS.some((key) => key in fields)
    if (isBareVehicle(file) || '_copy' in fields) vehicles.push(fields)
    else if (!isWrapper && Array.isArray(content)) leave('')
    else if (isWrapper || !('name' in fields)) {
      for (const source of itemsOf(fieldsOf(fields._meta).sources).map(fieldsOf))
        titles.set(wordsOf(source.json), wordsOf(source.full))
      for (const [key, list] of Object.entries(fields)) {
        if (!VEHICLE_LISTS.includes(key)) leave(key, Array.isArray(list) ? list.length : 0)
        else for (const entry of itemsOf(list)) void (isLoose(entry) ? vehicles.push(entry) : leave(''))
      }
    }
  }
  leave('vehicleFluff', vehicles.filter((vehicle) => isLoose(vehicle.fluff)).length)

  const fillIn = copier(vehicles)
  const kinds = [...left].filter(([, count]) => count > 0)
  const more = kinds.length - MOST_KINDS_LEFT
  return {
    vehicles: vehicles.map((vehicle) => () => {
      const notes = new Notes()
      const source = wordsOf(vehicle.source)
      return {
        design: readVehicle(fillIn(vehicle, notes), titles.get(source) || source, notes),
        findings: notes.findings,
      }
    }),
    left: [...kinds.slice(0, MOST_KINDS_LEFT).map(leftWords), ...(more > 0 ? [counted(more, 'other list')] : [])],
  }
}
