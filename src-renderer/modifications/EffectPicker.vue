<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { ModificationEffect } from '@shared/records/modification-effects'
import { BLANK_EFFECTS, blankEffect, EFFECT_GROUPS } from '@shared/ships/modifications/blank-effects'
import ActionMenu, { type MenuItem } from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'

const emit = defineEmits<{ add: [effect: ModificationEffect] }>()

const itemsOf = (kinds: ModificationEffect['kind'][]): MenuItem[] =>
  kinds.map((kind) => ({ label: BLANK_EFFECTS[kind].label, run: () => emit('add', blankEffect(kind)) }))
</script>

<template>
  <div class="stack tight" role="group" aria-label="Add an effect">
    <p class="eyebrow">Add an effect</p>
    <div class="row wrap">
      <ActionMenu v-for="(kinds, group) in EFFECT_GROUPS" :key="group" :label="group" :items="itemsOf(kinds)">
        <AppButton :icon="Plus">{{ group }}</AppButton>
      </ActionMenu>
    </div>
  </div>
</template>
