import fc from 'fast-check'

const letters = fc.constantFrom(...'WWMAVTilfgjé1Őжλ海の,.-     ')
const words = (maxLength) => fc.string({ unit: letters, maxLength, size: 'max' })
const name = fc.oneof(words(12), words(190)).map((text) => `N${text}`)
const prose = fc.oneof(
  fc.constant(''),
  words(600),
  fc.array(words(30)).map((lines) => lines.join('\n')),
)
const number = fc.option(fc.oneof(fc.integer({ min: 1, max: 600 }), fc.integer({ min: 1, max: 1_000_000 })))
const ac = fc.option(fc.nat(100))
const loss = fc.oneof(
  fc.constant('halves'),
  fc.record({ feet: fc.nat(20), perDamage: fc.integer({ min: 1, max: 60 }) }),
)
const common = { name, ac, hp: number, threshold: number, text: prose }
const part = fc.oneof(
  fc.record({ ...common, kind: fc.constantFrom('control', 'ram', 'other') }),
  fc.record({ ...common, kind: fc.constant('movement'), movement: fc.record({ speed: number, loss }) }),
  fc.record({ ...common, kind: fc.constant('weapon'), attack: fc.record({ range: number, toHit: ac }) }),
)
const design = fc.record({
  name,
  crew: number,
  passengers: number,
  cargoTons: number,
  mph: number,
  length: number,
  abilities: fc.record({ str: ac, con: ac }),
  traits: fc.array(fc.record({ name, text: prose }), { maxLength: 2 }),
  components: fc
    .tuple(fc.record({ ...common, kind: fc.constant('hull') }), fc.array(part, { maxLength: 6 }))
    .map(([hull, parts]) => [hull, ...parts].map((component, n) => ({ ...component, id: `p${n}` }))),
})

export { design as anyDesign, name as anyName, prose as anyProse }
