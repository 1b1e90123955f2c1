import './rules.css';
import { ArrowLeft, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { closeRules, openAutoLayer, showRulesPage, useRulesEditor } from '../../store/rules/rulesEditor';
import { useStore } from '../../store/store';
import { IconButton } from '../controls/IconButton';
import { WAYS } from './ways';

export function RulesPanel(): ReactNode {
  const level = useStore(({ desk }) => desk.settled);
  const { page } = useRulesEditor();
  const auto = openAutoLayer(level);
  const ruleSet = auto?.rules?.ruleSet;
  const way = WAYS.find(({ name }) => page?.kind === 'way' && name === page.name);
  return (
    <section className="rules" aria-label="Rules">
      <header>
        {page && (
          <IconButton small label="Back to the rules" icon={ArrowLeft} onClick={() => showRulesPage()} />
        )}
        <h2 className="clipped">{way?.label ?? auto?.group.layer.name}</h2>
        <IconButton small label="Close the rules" icon={X} onClick={closeRules} />
      </header>
      <div className="rules-body">
        {!ruleSet ? (
          <p>{auto?.rules?.fault}</p>
        ) : way ? (
          <way.Content level={level} auto={auto} ruleSet={ruleSet} onDone={() => showRulesPage()} />
        ) : (
          WAYS.map(({ name, label }) => (
            <button
              key={name}
              type="button"
              className="button"
              onClick={() => showRulesPage({ kind: 'way', name })}
            >
              {label}
            </button>
          ))
        )}
      </div>
    </section>
  );
}
