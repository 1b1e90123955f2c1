// The rules that `smoothTick` itself calls import `./body`, which depends on none of them.
export { type Body, bodyOn, bodyPose, type Controls, isPlatformer, isSmooth, NO_CONTROLS } from './body';
export { tiltAlong } from './free';
export { holding, smoothTick } from './tick';
