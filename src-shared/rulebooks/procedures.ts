import type { Procedure } from '../records/procedures'

/** What the GM is told of each procedure. A rule asks `isOn`, and never which book brought it. */
export const PROCEDURES: Record<Procedure, { name: string; does: string }> = {
  quality: { name: 'Crew quality', does: 'A score that adds to the crew’s checks.' },
  mutiny: { name: 'Mutiny', does: 'A daily check while quality is below 0.' },
  morale: { name: 'Morale', does: 'A score for how the crew is treated.' },
  upkeep: { name: 'Wages and food', does: 'Each sailor is paid and fed every day.' },
  'hireling-wages': { name: 'Hirelings’ wages', does: 'Each sailor is paid as a skilled hireling.' },
  fares: { name: 'Fares', does: 'Passengers pay for a hammock or a cabin.' },
  overloading: { name: 'Overloading', does: 'A ship with too much cargo cannot move.' },
  'area-spells': { name: 'Area spells', does: 'A spell catches more sailors for each of its levels.' },
  'take-aim': { name: 'Take Aim', does: 'The order Fire at Will is called Take Aim.' },
  'trained-pilots': { name: 'Trained pilots', does: 'A pilot must be proficient with water vehicles.' },
  'optional-rules': { name: 'Optional rules', does: 'More Lethal and Manacite can be turned on as house rules.' },
  'managed-ships': { name: 'Managed ships', does: 'A hired captain runs a ship for a monthly profit.' },
  upgrades: { name: 'Upgrades', does: 'Magical hulls, sails, weapons and figureheads.' },
  dockyards: { name: 'Dockyard repairs', does: 'A port repairs a ship at a price for each HP.' },
  shipwrights: { name: 'Shipwright’s repairs', does: 'Someone aboard repairs with tools and material.' },
  'hourly-repairs': { name: 'Repairs by the hour', does: 'Paid labour, in port or at sea.' },
  'spell-repairs': { name: 'Repairs by spell', does: 'A spellcaster restores HP.' },
  'bosun-repairs': { name: 'Bosun’s repairs', does: 'One check a day restores HP to each component.' },
  'berth-repairs': { name: 'Repair at a berth', does: 'A port repairs a ship by the day.' },
  weather: { name: 'Weather', does: 'Wind, rain and temperature are rolled each day.' },
  hazards: { name: 'Hazards by total', does: 'The officers’ checks are added together.' },
  'group-hazards': { name: 'Hazards as group checks', does: 'Each officer passes or fails against one DC.' },
  'sea-events': { name: 'Events at sea', does: 'Fire, plague and other troubles on a voyage.' },
  activities: { name: 'Activities at sea', does: 'Officers navigate, forage and raise morale.' },
  'short-cuts': { name: 'Short cuts', does: 'A navigator can shorten a voyage.' },
  'crew-scenes': { name: 'Crew scenes', does: 'Each check removes dice from a pool of damage.' },
  'component-fights': { name: 'Fights by component', does: 'A ship moves at the speed of her sails or oars.' },
  'velocity-fights': { name: 'Fights by velocity', does: 'A ship gains and loses speed, and sinks slowly.' },
  'officer-calls': { name: 'Officers’ orders', does: 'An officer can order more speed or better aim.' },
  'officer-actions': { name: 'Officer actions', does: 'Each role has two actions for a fight.' },
  crashing: { name: 'Crashing', does: 'A ship that hits something takes damage by its size.' },
  ramming: { name: 'Ramming', does: 'A ship deals damage by her velocity.' },
  boarding: { name: 'Boarding', does: 'A ship comes alongside and holds another.' },
  grounding: { name: 'Running aground', does: 'Shallow water damages and stops a ship.' },
  chases: { name: 'Chases', does: 'Complications, flags and fire barrels.' },
  'special-shot': { name: 'Special shot', does: 'Chain shot, grapeshot and shells.' },
}

/** Procedures that do the same job. If both are on, the GM picks one, and the first is the default. */
export const RIVALS: { question: string; among: readonly Procedure[] }[] = [
  { question: 'Hazards on a voyage', among: ['hazards', 'group-hazards'] },
  { question: 'Wages', among: ['upkeep', 'hireling-wages'] },
  { question: 'New encounters', among: ['velocity-fights', 'component-fights'] },
]
