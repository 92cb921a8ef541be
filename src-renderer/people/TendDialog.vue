<script setup lang="ts">
import { ref } from 'vue'
import type { Person } from '@shared/records/crew'
import { healerFor } from '@shared/ships/crew/more-lethal'
import { useCampaign } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import { byName } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const { person } = defineProps<{ person: Person }>()
const { state, people, rules } = useCampaign()
const by = ref(healerFor(state, person).id)
const ownKit = ref(false)
</script>

<template>
  <CommandDialog
    :title="`Treat ${person.name}`"
    :description="`A DC ${rules.crew.moreLethal.medicineDc} Medicine check and one use of a healer's kit removes one failed save.`"
    action="Make the check"
    :command="{ type: 'person.tend', person: person.id, by, ownKit }"
  >
    <SelectField v-model="by" label="Healer" :options="byName(people)" />
    <CheckField v-model="ownKit" label="With their own kit" hint="Otherwise they use a kit from their ship's cargo." />
  </CommandDialog>
</template>
