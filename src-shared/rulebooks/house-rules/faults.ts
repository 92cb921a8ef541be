import type { Faults } from '../../basics/invariants'
import { quoted } from '../../basics/text/words'
import type { State } from '../../records/state'
import { allSettings } from './settings'

export function* houseRuleFaults({ houseRules }: State): Faults {
  for (const [path, value] of Object.entries(houseRules)) {
    const setting = allSettings().find((one) => one.path === path)
    if (!setting) yield ['state.houseRules', `names ${quoted(path)}, but there is no such rule`]
    else if (!setting.values.safeParse(value).success)
      yield ['state.houseRules', `gives ${quoted(path)} the wrong kind of value`]
  }
}
