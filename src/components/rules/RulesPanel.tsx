import './rules.css';
import { ArrowLeft, ChevronDown, ChevronUp, Pipette, X } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { type PlacedRule, placedRules, ruleName } from '../../edit/ruleEditing/rules';
import { valuesOf } from '../../edit/ruleEditing/values';
import { focusMap, focusPart, focusWithin, isTabbing } from '../../hooks/keyboard/focus';
import type { Level } from '../../level/level';
import { type AutoLayer, autoLayersOf } from '../../level/rules/autoLayer';
import { findTileset, type RuleSet } from '../../level/rules/ruleSet';
import {
  closeRules,
  openAutoLayer,
  openRules,
  showRulesPage,
  useRulesEditor,
} from '../../store/rules/rulesEditor';
import { getState, useStore } from '../../store/store';
import { IconButton } from '../controls/IconButton';
import { PickMenu } from '../controls/PickMenu';
import { GroupPage } from './GroupPage';
import { Overview } from './list/Overview';
import { RowMenu } from './list/RowMenu';
import { reveal } from './list/rows';
import { RulePage } from './rule/RulePage';
import { Sharers } from './Sharers';
import { SheetField } from './SheetField';
import { useRulesView } from './shown';
import { ValueGroups } from './ValueGroups';
import type { OpenRules } from './openRules';
import { WAYS } from './ways';

const goBack = (): void => showRulesPage();

/** While playing, the panel takes the keys only from one who came by keyboard: Backspace is to rewind, not to clear a cell. */
const isGamesTurn = (): boolean => !!getState().play && !isTabbing();

function close(): void {
  closeRules();
  focusMap();
}

interface FrameProps {
  /** It is a page, with a way back to the list. */
  readonly isPage?: boolean;
  readonly title: string;
  readonly actions?: ReactNode;
  readonly auto?: AutoLayer;
  readonly children: ReactNode;
}

/** It takes the focus when it comes, since what had that has gone with the page before. */
function Frame({ isPage, title, actions, auto, children }: FrameProps): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { activeElement } = document;
    const isFree = activeElement === document.body || activeElement?.closest('.rules');
    if (!body.current || !isFree) return;
    if (isGamesTurn()) focusMap();
    else focusWithin(body.current);
  }, []);
  return (
    <section className="rules" aria-label="Rules">
      <header>
        {isPage && <IconButton small label="Back to the rules" icon={ArrowLeft} onClick={goBack} />}
        <h2 className="clipped">{title}</h2>
        {actions}
        <IconButton small label="Close the rules" icon={X} onClick={close} />
      </header>
      <div className="rules-body" ref={body}>
        {children}
      </div>
      {auto && <Sharers path={auto.path} />}
    </section>
  );
}

function OtherLayers({ level, auto }: { level: Level; auto?: AutoLayer }): ReactNode {
  const items = autoLayersOf(level).map((each, at, all) => {
    const { id, name } = each.group.layer;
    const isAmbiguous = all.some((other) => other !== each && other.group.layer.name === name);
    return {
      label: isAmbiguous ? `${name} (${at + 1})` : name,
      checked: each === auto,
      run: () => openRules(id),
    };
  });
  return (
    items.some(({ checked }) => !checked) && (
      <PickMenu items={items.toReversed()}>
        <IconButton small label="Another auto layer" icon={ChevronDown} />
      </PickMenu>
    )
  );
}

function PickButton(): ReactNode {
  const isPicking = useRulesEditor((editor) => editor.isPicking ?? false);
  return (
    <IconButton
      small
      label="Pick a rule on the map"
      chord="shift+n"
      icon={Pipette}
      aria-pressed={isPicking}
      onClick={() => useRulesEditor.setState({ isPicking: !isPicking })}
    />
  );
}

function RuleActions({ ruleSet, placed }: { ruleSet: RuleSet; placed: PlacedRule }): ReactNode {
  const ids = [...placedRules(ruleSet).keys()];
  const at = ids.indexOf(placed.rule.id);
  const steps = [
    ['Rule before', ChevronUp, ids[at - 1]],
    ['Next rule', ChevronDown, ids[at + 1]],
  ] as const;
  return (
    <>
      {steps.map(([label, icon, id]) => (
        <IconButton
          key={label}
          small
          label={label}
          icon={icon}
          disabled={id === undefined}
          onClick={() => showRulesPage({ kind: 'rule', id: id ?? 0 })}
        />
      ))}
      <PickButton />
      <RowMenu ruleSet={ruleSet} row={{ ...placed, key: placed.rule.id }} name={ruleName(placed)} />
    </>
  );
}

function Pages(open: OpenRules): ReactNode {
  const { level, auto, ruleSet } = open;
  const page = useRulesEditor((editor) => editor.page);
  const [values, use, { valueGroups }] = [
    valuesOf(level, ruleSet),
    findTileset(level, ruleSet.tileset),
    ruleSet,
  ];
  const looks = useMemo(() => ({ values, valueGroups, use }), [values, valueGroups, use]);
  const shown = { ...open, looks };
  const placed = page?.kind === 'rule' ? placedRules(ruleSet).get(page.id) : undefined;
  const group = page?.kind === 'group' ? ruleSet.groups[page.at] : undefined;
  const way = WAYS.find(({ name }) => page?.kind === 'way' && name === page.name);
  const row = placed?.rule.id ?? group?.name;
  useEffect(() => {
    // Another map has brought other rules, in which the page means nothing.
    if (useRulesEditor.getState().open?.path !== auto.path) goBack();
    return () => useRulesView.setState({ folded: new Set(), current: undefined });
  }, [auto.path]);
  useEffect(() => {
    if (row !== undefined) reveal(row);
    // It has been deleted, and its id may be given out again.
    else if (page?.kind === 'rule' || page?.kind === 'group') goBack();
  }, [row, page]);

  if (way)
    return (
      <Frame key={way.name} isPage title={way.label}>
        <way.Content {...open} onDone={goBack} />
      </Frame>
    );
  if (placed)
    return (
      <Frame
        key="rule"
        isPage
        title={ruleName(placed)}
        auto={auto}
        actions={<RuleActions ruleSet={ruleSet} placed={placed} />}
      >
        {!use && <SheetField {...shown} />}
        <RulePage {...shown} placed={placed} />
      </Frame>
    );
  if (group && page?.kind === 'group')
    return (
      <Frame key="group" isPage title={group.name} auto={auto}>
        <GroupPage {...open} group={group} at={page.at} />
      </Frame>
    );
  if (page?.kind === 'valueGroups')
    return (
      <Frame key="values" isPage title="Groups of values" auto={auto}>
        <ValueGroups {...shown} />
      </Frame>
    );
  const actions = (
    <>
      <OtherLayers level={level} auto={auto} />
      {placedRules(ruleSet).size > 0 && <PickButton />}
    </>
  );
  return (
    <Frame key="list" title={auto.group.layer.name} auto={auto} actions={actions}>
      {!auto.source && (
        <p className="form-error">This layer has no values to read, so its rules draw nothing.</p>
      )}
      <SheetField {...shown} />
      <Overview {...shown} />
    </Frame>
  );
}

export function RulesPanel(): ReactNode {
  // A change shows here at once, also where its art takes a while.
  const level = useStore(({ desk }) => (desk.active?.isOver ? desk.editor.level : desk.settled));
  const open = useRulesEditor((editor) => editor.open);
  const isOfProject = useStore(({ project }) => project.id === open?.projectId);
  useEffect(() => {
    if (!isOfProject) closeRules();
    else if (!isGamesTurn()) focusPart('rules');
  }, [open, isOfProject]);
  const auto = openAutoLayer(level);
  const ruleSet = auto?.rules?.ruleSet;
  if (ruleSet) return <Pages key={auto.path} level={level} auto={auto} ruleSet={ruleSet} />;
  return (
    <Frame title={auto?.group.layer.name ?? 'No rules'} actions={<OtherLayers level={level} auto={auto} />}>
      {auto ? (
        <>
          <p className="form-error">{auto.rules?.fault}</p>
          <p className="muted">The art stays as it is until the file can be read.</p>
        </>
      ) : (
        <p className="muted">No layer of this map uses the rules that were open.</p>
      )}
    </Frame>
  );
}
