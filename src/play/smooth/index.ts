// The rules that `smoothTick` itself calls import `./body`, which depends on none of them.
export { type Body, bodyOn, bodyPose, type Controls, isSmooth, NO_CONTROLS } from './body';
export { smoothTick } from './tick';
