<script setup lang="ts">
import { capitalised } from '@shared/basics/text/words'
import { FATES, type Ship } from '@shared/records/ships'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import NoticeBox from '../ui/NoticeBox.vue'

defineProps<{ ship: Ship; isNamed?: boolean }>()
const CHOICES = FATES.filter((fate) => fate !== 'sinking')
</script>

<template>
  <NoticeBox :tone="ship.fate === 'sinking' ? 'harm' : 'caution'" class="row wrap">
    <p class="words">
      <b>{{ isNamed ? ship.name : 'She' }} is wrecked at sea, and {{ ship.fate }}.</b>
      {{
        ship.fate === 'sinking'
          ? 'Choose what happens to her.'
          : ship.fate === 'lost'
            ? ''
            : 'A wreck that survives can be repaired.'
      }}
    </p>
    <div class="row">
      <AppButton
        v-for="fate in CHOICES"
        :key="fate"
        :disabled="fate === ship.fate"
        @click="send({ type: 'ship.fate', ship: ship.id, fate })"
      >
        {{ capitalised(fate) }}
      </AppButton>
    </div>
  </NoticeBox>
</template>

<style scoped>
.words {
  flex: 1 1 220px;
}
</style>
