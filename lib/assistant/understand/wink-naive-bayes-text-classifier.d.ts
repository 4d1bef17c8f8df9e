declare module "wink-naive-bayes-text-classifier" {
  interface Classifier {
    defineConfig(config: { considerOnlyPresence: boolean; smoothingFactor: number }): void;
    learn(terms: string[], label: string): void;
    exportJSON(): string;
    importJSON(learnt: string): void;
    consolidate(): void;
    /** Each label with the base 2 logarithm of its odds. */
    computeOdds(terms: string[]): [string, number][];
  }
  export default function naiveBayes(): Classifier;
}
