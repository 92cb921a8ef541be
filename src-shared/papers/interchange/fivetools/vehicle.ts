import { sum } from '../../../basics/money/money'
import { LB_PER_TON } from '../../../basics/text/measures'
import { counted, figure } from '../../../basics/text/words'
import { Design, MOST_ACTIONS, type TextBlock } from '../../../records/designs'
import { componentsFrom, withSpeed } from '../components'
import { fieldsOf, isLoose, itemsOf, numeric, type Loose } from '../loose'
import type { Notes } from '../notes'
import { particularsFrom, shortHandedFrom, type GivenParticulars } from '../particulars'
import { isAttack } from '../prose/attack'
import { NUMBER, pattern } from '../prose/numbers'
import { linesOf } from '../prose/statements'
import { silhouetteOf } from '../silhouette'
import { sourceFields, type FieldRules } from '../source-fields'
import { flagUnread } from '../unread'
import { abilitiesOf, defencesOf, dimensionsOf, readSize } from './body'
import { entryName, entryBlocks, entryText } from './entries'
import { fieldsIn, headedParts, isHeaded, isHeadedHull } from './headed-parts'
import { readDrives, mediumOf, speedsOf } from './movement'
import { figureIn, fittingOf, readHull, partsIn } from './parts'
import { plainText } from './tags'
import { count } from '../../../basics/fields'

/** These have a driver or stations, and no rule for a ship's company at half strength. */
const UNCREWED_TYPES: unknown[] = ['INFWAR', 'CREATURE', 'OBJECT']
const WAR_MACHINE_FEET_PER_MPH = 10
const ONLY_TONS = pattern(String.raw`^ ?${NUMBER}(?: ?tons?)? ?$`)

/** Where a vehicle is printed, how it is shown, its lore, and what is kept for other tools. */
const NO_RULE =
  /(?:^|\.)(?:page|\w*[sS]ources?|reprintedAs|srd|token\w*|altArt|fluff|foundry\w*|_\w+|id|uniqueId|\w*[sS]tyles?|href|images?|(?:entries|items)\.(?:width|height|maxWidth|maxHeight|columns))$/
const FIELD_RULES: FieldRules = { isPassedOver: (path) => NO_RULE.test(path), plain: plainText }

/** A creature's or an object's attacks are its weapons. */
function isArmedAction(vehicle: Loose, entry: unknown): entry is Loose {
  return UNCREWED_TYPES.includes(vehicle.vehicleType) && entryName(entry) !== '' && isAttack(entryText(entry))
}

export function actionsByCrew({ actionThresholds }: Loose): TextBlock[] {
  const steps = Object.entries(fieldsOf(actionThresholds)).flatMap(([actions, crew]) =>
    Number(actions) > 0 && typeof crew === 'number'
      ? [`${counted(Number(actions), 'action')} with ${figure(crew)} crew`]
      : [],
  )
  return steps.length > 0 ? [{ name: '', text: `${steps.join(', ')}.` }] : []
}

/** The least crew for 1 action, for 2 and so on. A number of actions that the file skips needs the next one's crew. */
export function actionCrewFrom(thresholds: unknown): Pick<Design, 'actionCrew'> {
  const given = Object.entries(fieldsOf(thresholds)).flatMap(([key, value]) => {
    const [actions, crew] = [Number(key), count.safeParse(value).data]
    return Number.isInteger(actions) && actions > 0 && actions <= MOST_ACTIONS && crew !== undefined
      ? [{ actions, crew }]
      : []
  })
  if (given.length === 0) return {}
  const leastFor = (_: unknown, place: number): number => given.find(({ actions }) => actions > place)!.crew
  return { actionCrew: Array.from({ length: given.at(-1)!.actions }, leastFor) }
}

function proseOf(vehicle: Loose, ownActions: unknown[], notes: Notes): Pick<Design, 'traits' | 'actions'> {
  const other = entryBlocks(itemsOf(vehicle.other).filter((entry) => !isHeaded(entry, vehicle)))
  const isActions = ({ name }: TextBlock): boolean => /^actions?$/i.test(name)
  const marked = (field: string, mark: string): TextBlock[] =>
    entryBlocks(vehicle[field]).map(({ name, text }) => ({ name: name ? `${name} (${mark})` : mark, text }))
  const actions = [...entryBlocks(ownActions), ...other.filter(isActions)]
  const asides = [
    {
      name: 'Crew',
      text: vehicle.capCrewNote ? entryText([vehicle.capCrew, vehicle.capCrewNote]).replace('\n', ' ') : '',
    },
    {
      name: 'Cargo',
      text:
        typeof vehicle.capCargo === 'string' && !ONLY_TONS.test(vehicle.capCargo) ? entryText(vehicle.capCargo) : '',
    },
    { name: 'Description', text: entryText(vehicle.entries) },
  ]
  return {
    traits: notes.textBlocks('Traits', [
      ...entryBlocks(vehicle.trait),
      ...other.filter((textBlock) => !isActions(textBlock)),
      ...asides.filter(({ text }) => text),
    ]),
    actions: notes.textBlocks('Actions', [
      ...(actions.length > 0 ? actions : actionsByCrew(vehicle)),
      ...marked('bonus', 'bonus action'),
      ...marked('reaction', 'reaction'),
    ]),
  }
}

function givenParticulars(vehicle: Loose, stationCrew: number, notes: Notes): GivenParticulars {
  const { capCrew, capPassenger, capCargo, capCreature, pace, speed, cost } = vehicle
  const given = {
    crew: figureIn(capCrew),
    passengers: figureIn(capPassenger),
    cargo: figureIn(capCargo),
    pace: figureIn(isLoose(pace) ? (pace.fly ?? Object.values(pace)[0]) : pace, 'number'),
    price: numeric(figureIn(cost)),
  }
  if (vehicle.vehicleType !== 'INFWAR') return given

  const pounds = numeric(capCargo)
  if (typeof pounds === 'number') given.cargo = pounds / LB_PER_TON
  if (given.pace == null && typeof speed === 'number') {
    const mph = Math.floor(speed / WAR_MACHINE_FEET_PER_MPH)
    given.pace = mph
    notes.add('read', 'Pace', `${figure(mph)} mph: a war machine moves at a tenth of its speed`, `Speed ${speed} ft.`)
  }
  if (given.crew == null && typeof capCreature === 'number' && stationCrew > 0) {
    const crew = Math.min(stationCrew, capCreature)
    given.crew = crew
    given.passengers ??= capCreature - crew
    notes.add(
      'read',
      'Crew',
      `${figure(crew)} to work its stations; the rest are passengers`,
      `Holds ${counted(capCreature, 'creature')}`,
    )
  }
  return given
}

/** Any type of 5etools vehicle. Fields are read by their shape, as real files mix the types' layouts. */
export function readVehicle(vehicle: Loose, source: string, notes: Notes): Design {
  const name = notes.name('Name', entryText(vehicle.name), '')
  if (name === '') notes.missing('Name')
  const abilities = abilitiesOf(vehicle, notes)
  const listedActions = [...itemsOf(vehicle.action), ...itemsOf(vehicle.actionEntries)]
  const prose = proseOf(
    vehicle,
    listedActions.filter((entry) => !isArmedAction(vehicle, entry)),
    notes,
  )
  const lines = linesOf([...prose.traits, ...prose.actions])

  const fittingsIn = (listing: 'control' | 'weapon' | 'station' | 'actionStation'): ReturnType<typeof fittingOf>[] => {
    const parts = partsIn(vehicle, listing, notes)
    const names = parts.map(entryName)
    return parts.map((part) => fittingOf(part, listing, notes, names))
  }
  const writtenOut = itemsOf(vehicle.other)
    .filter((entry) => isHeadedHull(entry, vehicle))
    .map(fieldsIn)[0]
  const hull = readHull(
    writtenOut ? { hull: { ...writtenOut, entries: writtenOut.lines } } : vehicle,
    abilities.dex,
    notes,
  )
  const controls = fittingsIn('control')
  const drives = readDrives(vehicle, notes)
  const headed = headedParts(vehicle, mediumOf(vehicle), notes)
  const speeds = [...drives, ...headed].some(({ movement }) => movement) ? [] : speedsOf(vehicle, lines, notes)
  const stations = [...fittingsIn('station'), ...fittingsIn('actionStation')]
  const attacks = notes.list(
    'Attacks',
    listedActions.filter((entry) => isArmedAction(vehicle, entry)),
  )
  const fittings = [
    ...controls,
    ...stations,
    ...fittingsIn('weapon'),
    ...attacks.map((entry) => fittingOf(entry, 'action', notes)),
  ]
  const stationCrew = sum(stations.map(({ crew, count = 1 }) => (crew ?? 0) * count))

  const particulars = particularsFrom(name, givenParticulars(vehicle, stationCrew, notes), lines, notes)
  const parts = [hull, ...drives, ...fittings.map(({ crew: _crew, ...part }) => part), ...headed, ...speeds]

  const design = Design.parse({
    name: name || 'Unnamed vehicle',
    source: notes.name('Source', entryText(source), ''),
    size: readSize(vehicle, notes),
    ...dimensionsOf(vehicle, notes),
    ...particulars,
    shortHanded:
      shortHandedFrom(prose.actions, notes) ?? (UNCREWED_TYPES.includes(vehicle.vehicleType) ? 'nothing' : undefined),
    ...actionCrewFrom(vehicle.actionThresholds),
    abilities,
    ...defencesOf(vehicle, notes),
    ...prose,
    components: componentsFrom(withSpeed(parts, particulars.mph, mediumOf(vehicle), notes), notes),
  })
  flagUnread(design, sourceFields(vehicle, FIELD_RULES), notes)
  return { ...design, silhouette: silhouetteOf(design, mediumOf(vehicle)) }
}
