import '@fontsource-variable/inter/wght.css';
import { createRoot } from 'react-dom/client';
import { Boot } from './components/Boot';

const root = document.getElementById('root');
if (root) createRoot(root).render(<Boot />);
