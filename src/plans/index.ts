export { FEATURES_PATH, firstUnfinished, PLANS_FOLDER } from './first-unfinished.ts';
export type { Aside, FileTask, Format, Group, IssueReference, PlanFile, Problem, TextFile } from './model.ts';
export { documentsBeside } from './paths.ts';
export { ISSUE_PATH, readChecklist, readPlanFile } from './read.ts';
export { MAX_PLAN_BYTES, MAX_PLAN_TASKS } from './refusal.ts';
export { mergeTicks, tickGroups } from './tick.ts';
export { MAX_CONTRACT_LENGTH, toPlan } from './to-plan.ts';
