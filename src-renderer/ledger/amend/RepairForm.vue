<script setup lang="ts">
import { computed, reactive, watchEffect } from 'vue'
import { match } from '@shared/basics/lookup'
import { capitalised } from '@shared/basics/text/words'
import { METHOD_IDS } from '@shared/records/repairs'
import type { Ship } from '@shared/records/ships'
import { partsOf } from '@shared/ships/ship/parts'
import { METHODS } from '@shared/shipyard/repairs/methods'
import { repair } from '@shared/shipyard/repairs/repair'
import { workersFor } from '@shared/shipyard/repairs/workers'
import { useCampaign } from '../../stores/campaign'
import { asText, useAmending, useSent } from '../../ui/amending'
import CheckField from '../../ui/CheckField.vue'
import NumberField from '../../ui/NumberField.vue'
import { byNameOr } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'

const { ship } = defineProps<{ ship: Ship }>()
const [amending, sent] = [useAmending()!, useSent<'repair'>()!]
const parts = partsOf(ship)
const workers = workersFor(useCampaign().state, ship)
const methods = METHOD_IDS.map((value) => ({ value, label: METHODS[value].name }))
const form = reactive({
  component: match(parts, asText(sent.component))?.id ?? null,
  // A script may spell the method in its own way.
  method: repair.fields.shape.method.parse(sent.method),
  by: match(workers, asText(sent.by))?.id ?? null,
  times: sent.times ?? null,
  buyMaterial: sent.buyMaterial ?? false,
})
const method = computed(() => METHODS[form.method])

watchEffect(() =>
  amending.take({
    type: 'repair',
    ship: ship.id,
    method: form.method,
    component: form.component ?? undefined,
    by: (method.value.roller && form.by) || undefined,
    times: form.times ?? undefined,
    buyMaterial: form.buyMaterial || undefined,
    later: sent.later,
  }),
)
</script>

<!-- The choices of her Repair page, which is too large to show in a dialog. -->
<template>
  <div class="halves">
    <SelectField v-model="form.component" label="What to repair" :options="byNameOr('Everything', parts)" />
    <SelectField v-model="form.method" label="Method" :options="methods" />
    <NumberField
      v-model="form.times"
      :label="`${capitalised(method.unit)}s, at most`"
      :min="1"
      placeholder="No limit"
    />
    <SelectField
      v-if="method.roller && workers.length > 0"
      v-model="form.by"
      label="Who does the work"
      :options="byNameOr('Best aboard', workers)"
    />
  </div>
  <CheckField v-if="form.method === 'shipwright'" v-model="form.buyMaterial" label="Buy any material that is needed" />
</template>
