/** Why an edit cannot be made, as a sentence for the user. Nothing has changed when it is thrown. */
export class Refusal extends Error {}
