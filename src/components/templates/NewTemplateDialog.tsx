import { type ReactNode, type SubmitEvent, useMemo, useState } from 'react';
import { selectedOf } from '../../edit/objects/objects';
import { Refusal } from '../../edit/refusal';
import { fileName, withoutExtension } from '../../level/paths';
import { objectClass } from '../../level/properties/inheritance';
import { unusedPath } from '../../project/project';
import { makingTemplate, pathForTemplate, type TemplateChange } from '../../project/templates';
import { aboutExtractions, makeTemplate } from '../../store/editing/templates';
import { closeDialog } from '../../store/shell/shell';
import { getState, type State, useStore } from '../../store/store';
import { NameField } from '../controls/NameField';
import { Modal } from '../dialogs/Modal';
import { common } from '../objects/shared';
import { FormActions } from '../tilesets/FormActions';

function firstName(state: State): string {
  const objects = selectedOf(state.desk.editor).map(({ object }) => object);
  const names = [
    common(objects, ({ name }) => name),
    common(objects, (object) => objectClass(state.desk.settled, object)),
  ];
  const wanted = pathForTemplate(state, names.find(Boolean) ?? 'object');
  return withoutExtension(fileName(unusedPath(state.project, wanted)));
}

function outcomeAt(path: string): TemplateChange | Refusal {
  try {
    return makingTemplate(getState(), path);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function NewTemplateDialog(): ReactNode {
  const [name, setName] = useState(() => firstName(getState()));
  const path = useStore((state) => pathForTemplate(state, name.trim()));
  const count = useStore(({ desk }) => desk.editor.selectedObjects.length);
  const outcome = useMemo(() => outcomeAt(path), [path]);
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    closeDialog();
    makeTemplate(path);
  }
  return (
    <Modal title="Make template" width={420}>
      <form className="form" onSubmit={onSubmit}>
        <NameField name={name} onChange={setName} />
        {outcome instanceof Refusal ? (
          <p className="form-error" role="alert">
            {outcome.message}
          </p>
        ) : (
          <p className="muted">
            It is stored as {path}, and joins the Things.{' '}
            {count === 1
              ? 'The selected object becomes its first instance.'
              : `It takes what the ${count.toLocaleString('en')} selected objects share. They become its instances, and keep their differences.`}{' '}
            {aboutExtractions(outcome.extractions)}
          </p>
        )}
        <FormActions submit="Make template" disabled={name.trim() === '' || outcome instanceof Refusal} />
      </form>
    </Modal>
  );
}
