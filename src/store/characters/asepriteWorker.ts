import { ASEPRITE_METHODS } from '../../project/aseprite/drafting';
import { serve } from '../../storage/background/serve';

serve(ASEPRITE_METHODS);
