import { IMAGE_JOBS } from './imageJobs';
import { serve } from './serve';

serve(IMAGE_JOBS);
