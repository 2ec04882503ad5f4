//go:build bulletonly

package importer

import (
	"errors"
	"fmt"

	"tumbler/assets/guard"
)

// convert refuses every file, since Assimp is not linked.
func convert(string, []byte, fetch) (result, error) {
	return result{}, fmt.Errorf("%w: this tumbler was built with Bullet only, and reads no models", errors.ErrUnsupported)
}

func guarded(guard.Limits) converter { return convert }
