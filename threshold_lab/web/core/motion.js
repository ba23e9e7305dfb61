/** Whether things may be seen to move. Styles obey the same setting by themselves. */
export const mayMove = () => !matchMedia("(prefers-reduced-motion)").matches;
