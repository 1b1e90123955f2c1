import { serve } from '../../../storage/background/serve';
import { positionJudge } from './positionJudge';

serve(positionJudge());
